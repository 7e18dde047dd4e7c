package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Divider;
import dev.regraft.symbolic.linear.VariableDivider;
import org.jspecify.annotations.Nullable;

/** Division and remainder of a quotient or a remainder. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    modTwice: Mod(inner @ Mod(_, d), d) if Is.divisor(d) ~> inner,
    divOfMod: Idiv(Mod(_, d), d) if Is.divisor(d) ~> Const(0),
    """)
final class NestedDivMod {
  private NestedDivMod() {}

  @Rule(
      "for op in binary [Idiv, Mod] { op(Mod(x, m @ !Const(_)), d @ !Const(_)) if Is.divisor(d) }")
  static @Nullable UOp mergeVariableNested(BinaryOp op, UOp x, UOp m, UOp d) {
    return VariableDivider.ofRemainder(op, x, m, d);
  }

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ Const(_)) }")
  static @Nullable UOp mergeNested(BinaryOp op, UOp x, UOp d) {
    return Divider.apply(Divider.Step.NESTED, op, x, d.vmin());
  }
}
