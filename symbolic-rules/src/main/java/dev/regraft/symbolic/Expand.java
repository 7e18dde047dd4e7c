package dev.regraft.symbolic;

import java.util.List;

/** A tensor with axes of size 1 repeated. */
public final class Expand extends UOp {
  private final UOp src;
  private final List<Integer> shape;

  private Expand(UOp src, List<Integer> shape) {
    super(
        Shapes.expand(src.dtype(), shape), Structure.hash("Expand", List.of(src), List.of(shape)));
    this.src = src;
    this.shape = shape;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Expand of(UOp src, List<Integer> shape) {
    return new Expand(src, List.copyOf(shape));
  }

  public UOp src() {
    return src;
  }

  public List<Integer> shape() {
    return shape;
  }
}
