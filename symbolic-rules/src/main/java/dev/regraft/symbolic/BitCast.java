package dev.regraft.symbolic;

import java.util.List;

/** The bits of a number as another type of the same width. All NaNs have the same bits. */
public final class BitCast extends UOp {
  private final UOp src;

  private BitCast(UOp src, DType dtype) {
    super(Checks.bitCast(src.dtype(), dtype), Structure.hash("BitCast", List.of(src), List.of()));
    this.src = src;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static BitCast of(UOp src, DType dtype) {
    return new BitCast(src, dtype);
  }

  public UOp src() {
    return src;
  }
}
