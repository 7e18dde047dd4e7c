package dev.regraft.symbolic;

import java.util.List;

/** A conversion. Integers wrap; a float truncates and saturates, and NaN gives 0. */
public final class Cast extends UOp {
  private final UOp src;

  private Cast(UOp src, DType dtype) {
    super(
        Checks.cast(src.dtype(), dtype),
        Structure.hash("Cast", List.of(src), List.of()),
        Bounds.cast(src, dtype));
    this.src = src;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Cast of(UOp src, DType dtype) {
    return new Cast(src, dtype);
  }

  public UOp src() {
    return src;
  }
}
