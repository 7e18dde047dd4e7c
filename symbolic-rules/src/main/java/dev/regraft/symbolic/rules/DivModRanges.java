package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Divider;
import dev.regraft.symbolic.linear.VariableDivider;
import org.jspecify.annotations.Nullable;

/** Division and remainder made smaller by what is known of the operands' ranges. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    divOfSmaller: Idiv(x, d @ !Const(_)) if Is.nonNegative(x) && Is.below(x, d) ~> Const(0),
    modOfSmaller: Mod(x, d @ !Const(_)) if Is.nonNegative(x) && Is.below(x, d) ~> x,
    """)
final class DivModRanges {
  private DivModRanges() {}

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ Const(_)) }")
  static @Nullable UOp oneBucket(BinaryOp op, UOp x, UOp d) {
    return Divider.apply(Divider.Step.BUCKET, op, x, d.vmin());
  }

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ Const(_)) }")
  static @Nullable UOp takeOutMultiples(BinaryOp op, UOp x, UOp d) {
    return Divider.apply(Divider.Step.MULTIPLES, op, x, d.vmin());
  }

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ Const(_)) }")
  static @Nullable UOp splitLowTerms(BinaryOp op, UOp x, UOp d) {
    return Divider.apply(Divider.Step.LOW_TERMS, op, x, d.vmin());
  }

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ Const(_)) }")
  static @Nullable UOp fewValues(BinaryOp op, UOp x, UOp d) {
    return Divider.apply(Divider.Step.FEW_VALUES, op, x, d.vmin());
  }

  /** For any signs, as far as bounds show it. */
  @Rule("Mod(x, d @ !Const(_)) if Is.negatable(x) && Is.negatable(d)")
  static @Nullable UOp modOfNearerZero(UOp x, UOp d) {
    return Math.max(-x.vmin(), x.vmax()) < Math.max(d.vmin(), -d.vmax()) ? x : null;
  }

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ !Const(_)) if Is.divisor(d) }")
  static @Nullable UOp takeOutVariableMultiples(BinaryOp op, UOp x, UOp d) {
    return VariableDivider.multiples(op, x, d);
  }
}
