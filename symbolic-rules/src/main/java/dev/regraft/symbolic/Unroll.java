package dev.regraft.symbolic;

import java.util.List;

/** A scalar that stands for each lane of a vector in turn, row-major over the axes. */
public final class Unroll extends UOp {
  private final UOp src;
  private final List<Axis> axes;

  private Unroll(UOp src, List<Axis> axes) {
    super(Checks.unroll(src.dtype(), axes), Structure.hash("Unroll", List.of(src), List.of(axes)));
    this.src = src;
    this.axes = axes;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Unroll of(UOp src, List<Axis> axes) {
    return new Unroll(src, List.copyOf(axes));
  }

  public UOp src() {
    return src;
  }

  public List<Axis> axes() {
    return axes;
  }
}
