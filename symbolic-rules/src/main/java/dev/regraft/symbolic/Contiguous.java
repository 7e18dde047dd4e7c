package dev.regraft.symbolic;

import java.util.List;

/** A tensor stored in a buffer of its own. */
public final class Contiguous extends UOp {
  private final UOp src;

  private Contiguous(UOp src) {
    super(
        Shapes.tensor("Contiguous", src.dtype()),
        Structure.hash("Contiguous", List.of(src), List.of()));
    this.src = src;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Contiguous of(UOp src) {
    return new Contiguous(src);
  }

  public UOp src() {
    return src;
  }
}
