package dev.regraft.symbolic;

import java.util.List;

/** A tensor with some axes reversed. */
public final class Flip extends UOp {
  private final UOp src;
  private final List<Integer> axes;

  private Flip(UOp src, List<Integer> axes) {
    super(Shapes.flip(src.dtype(), axes), Structure.hash("Flip", List.of(src), List.of(axes)));
    this.src = src;
    this.axes = axes;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Flip of(UOp src, List<Integer> axes) {
    return new Flip(src, List.copyOf(axes));
  }

  public UOp src() {
    return src;
  }

  public List<Integer> axes() {
    return axes;
  }
}
