package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import org.jspecify.annotations.Nullable;

/** Conversions that change nothing. */
@RuleSet(ir = UOp.class)
final class Casts {
  private Casts() {}

  @Rule("Cast { src, dtype } | BitCast { src, dtype } if src.dtype() == dtype")
  static UOp sameType(UOp src) {
    return src;
  }

  @Rule("Cast { src: Cast { src, dtype: middle }, dtype }")
  static @Nullable UOp skipMiddleCast(UOp src, DType middle, DType dtype) {
    DType from = src.dtype();
    boolean keepsLowBits =
        from.isInt() && middle.isInt() && dtype.isInt() && dtype.bits() <= middle.bits();
    return keepsLowBits || holdsEveryValue(middle, src) ? src.cast(dtype) : null;
  }

  private static boolean holdsEveryValue(DType dtype, UOp x) {
    if (x.dtype().isFloat()) {
      return dtype.isFloat() && dtype.bits() >= x.dtype().bits();
    }
    boolean signed = x.vmin() < 0;
    return dtype.isInt()
        && x.vmin() >= dtype.min()
        && x.vmax() <= dtype.max()
        && !(signed && (dtype.isUnsigned() || x.dtype().isUnsigned()));
  }

  /** A float in the middle would make all NaNs one. */
  @Rule("BitCast { src: BitCast { src, dtype: middle }, dtype } if middle.isInt()")
  static UOp skipMiddleBitCast(UOp src, DType dtype) {
    return src.bitCast(dtype);
  }

  @Rule("Cast { src: Where(c, a @ Const(_), b @ Const(_)), dtype }")
  static UOp castConstantBranches(UOp c, UOp a, UOp b, DType dtype) {
    return c.where(a.cast(dtype), b.cast(dtype));
  }
}
