package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Divider;
import dev.regraft.symbolic.linear.VariableDivider;
import org.jspecify.annotations.Nullable;

/** Exact division: common factors, negative divisors and float powers of two. */
@RuleSet(ir = UOp.class)
final class Division {
  private Division() {}

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ Const(_)) if d.vmax() < 0 && Is.negatable(d) }")
  static @Nullable UOp negativeDivisor(BinaryOp op, UOp x, UOp d) {
    if (op == BinaryOp.MOD) {
      return x.mod(-d.vmin());
    }
    return d.vmin() == -1 ? x.neg() : Divider.negatedQuotient(x, -d.vmin());
  }

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ Const(_)) }")
  static @Nullable UOp commonFactor(BinaryOp op, UOp x, UOp d) {
    return Divider.apply(Divider.Step.COMMON_FACTOR, op, x, d.vmin());
  }

  @Rule("for op in binary [Idiv, Mod] { op(x, d @ !Const(_)) if Is.divisor(d) }")
  static @Nullable UOp cancelFactor(BinaryOp op, UOp x, UOp d) {
    return VariableDivider.cancel(op, x, d);
  }

  /** The reciprocal of a power of two is exact, unless it is out of range. */
  @Rule("Fdiv(x, Const(d))")
  static @Nullable UOp byPowerOfTwo(UOp x, ConstValue d) {
    int exponent = Math.getExponent(d.asDouble());
    boolean exact =
        Math.abs(exponent) < Float.MAX_EXPONENT
            && Math.abs(d.asDouble()) == Math.scalb(1.0, exponent);
    return exact ? x.mul(UOp.constant(x.dtype(), 1 / d.asDouble())) : null;
  }
}
