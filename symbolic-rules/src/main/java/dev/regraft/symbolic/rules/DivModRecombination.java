package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Factoring;
import dev.regraft.symbolic.linear.Recombiner;
import org.jspecify.annotations.Nullable;

/** Quotients and remainders anywhere in a sum, put back together. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    divModIdentity: Add[Mod(x, d), Mul[Idiv(x, d), d]] if Is.divisor(d) ~> x,
    modDefinition:  Sub(x, Mul[Idiv(x, d), d]) if Is.divisor(d) ~> Mod(x, d),
    """)
final class DivModRecombination {
  private DivModRecombination() {}

  @Rule("sum @ (Add | Sub)(_, _) if Is.integer(sum)")
  static @Nullable UOp joinQuotientAndRemainder(UOp sum) {
    return Recombiner.whole(sum);
  }

  @Rule("sum @ (Add | Sub)(_, _) if Is.integer(sum)")
  static @Nullable UOp joinDigits(UOp sum) {
    return Recombiner.digits(sum);
  }

  @Rule("sum @ (Add | Sub)(_, _) if Is.integer(sum)")
  static @Nullable UOp findRemainder(UOp sum) {
    return Recombiner.remainder(sum);
  }

  @Rule("sum @ (Add | Sub)(_, _) if Is.integer(sum)")
  static @Nullable UOp joinByVariableDivisor(UOp sum) {
    return Factoring.recombine(sum);
  }

  @Rule("sum @ (Add | Sub)(_, _) if Is.integer(sum)")
  static @Nullable UOp joinCarry(UOp sum) {
    return Recombiner.carry(sum);
  }
}
