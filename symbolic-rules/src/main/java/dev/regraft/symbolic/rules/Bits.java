package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Divider;
import org.jspecify.annotations.Nullable;

/** Shifts and bitwise operations on integers. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    xorTwice:      Xor[Xor[x, y], y] ~> x,
    andComplement: And[x, Not(x)] if Is.integer(x) ~> Const(0),
    for op in binary [And, Or] {
      repeatedBits: op[inner @ op[x, _], x] ~> inner,
    }
    """)
final class Bits {
  private Bits() {}

  /** Also all ones, which clear nothing. */
  @Rule("And(x, Const(mask)) if Is.integer(x)")
  static @Nullable UOp maskLowBits(UOp x, ConstValue mask) {
    long bits = mask.asLong();
    if (isAllOnes(bits, x.dtype())) {
      return x;
    }
    return x.vmin() >= 0 && Long.bitCount(bits + 1) == 1
        ? Divider.apply(Divider.Step.BUCKET, BinaryOp.MOD, x, bits + 1)
        : null;
  }

  @Rule("Or(_, ones @ Const(mask)) if Is.integer(ones)")
  static @Nullable UOp orAllOnes(UOp ones, ConstValue mask) {
    return isAllOnes(mask.asLong(), ones.dtype()) ? ones : null;
  }

  private static boolean isAllOnes(long bits, DType dtype) {
    return bits == -1 || (dtype.isUnsigned() && dtype.bits() < 64 && bits == dtype.max());
  }

  /** As a product it joins the sum around it. */
  @Rule("Shl(x, n @ Const(_)) if Is.nonNegative(n) && n.vmin() < x.dtype().bits() - 1")
  static UOp shiftIsProduct(UOp x, UOp n) {
    return x.mul(1L << n.vmin());
  }

  @Rule(
      "Shr(x, n @ Const(_)) if Is.nonNegative(x) && Is.nonNegative(n) && n.vmin() < x.dtype().bits() - 1")
  static @Nullable UOp shiftOutLowTerms(UOp x, UOp n) {
    return Divider.apply(Divider.Step.BUCKET, BinaryOp.IDIV, x, 1L << n.vmin());
  }

  /** Counts wrap at the width, so their sum must stay below it. */
  @Rule("Shr(Shr(x, a @ Const(_)), b @ Const(_)) if Is.nonNegative(a) && Is.nonNegative(b)")
  static @Nullable UOp joinShifts(UOp x, UOp a, UOp b) {
    return a.vmin() < x.dtype().bits() - b.vmin() ? x.shr(a.vmin() + b.vmin()) : null;
  }
}
