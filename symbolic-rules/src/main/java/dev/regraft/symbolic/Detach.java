package dev.regraft.symbolic;

import java.util.List;

/** The source, cut off from differentiation. */
public final class Detach extends UOp {
  private final UOp src;

  private Detach(UOp src) {
    super(Checks.value("Detach", src.dtype()), Structure.hash("Detach", List.of(src), List.of()));
    this.src = src;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Detach of(UOp src) {
    return new Detach(src);
  }

  public UOp src() {
    return src;
  }
}
