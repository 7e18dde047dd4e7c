package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Factoring;
import dev.regraft.symbolic.linear.Sums;
import org.jspecify.annotations.Nullable;

/** Integer sums in canonical form, with like terms combined. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    // These serve where a sum is too long, or an index too large, for a linear form.
    addThenSub: Sub(Add[x, y], y) if Is.integer(x) ~> x,
    subThenAdd: Add[Sub(x, y), y] if Is.integer(x) ~> x,
    """)
final class TermCombining {
  private TermCombining() {}

  @Rule(
      "sum @ (Add(_, _) | Sub(_, _) | Neg(_) | Mul(_, Const(_)) | Mul(Const(_), _)) if Is.integer(sum)")
  static @Nullable UOp combineTerms(UOp sum) {
    return Sums.combine(sum);
  }

  @Rule("Mul(x @ !Const(_), y @ !Const(_)) if Is.integer(x)")
  static @Nullable UOp extractFactors(UOp x, UOp y) {
    return Sums.extractFactors(x, y);
  }

  @Rule("sum @ (Add | Sub)(_, _) if Is.integer(sum)")
  static @Nullable UOp combineProducts(UOp sum) {
    return Factoring.factor(sum);
  }
}
