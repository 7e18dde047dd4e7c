package dev.regraft.symbolic;

import java.util.List;

/** The elements of a tensor in another shape. */
public final class Reshape extends UOp {
  private final UOp src;
  private final List<Integer> shape;

  private Reshape(UOp src, List<Integer> shape) {
    super(
        Shapes.reshape(src.dtype(), shape),
        Structure.hash("Reshape", List.of(src), List.of(shape)));
    this.src = src;
    this.shape = shape;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Reshape of(UOp src, List<Integer> shape) {
    return new Reshape(src, List.copyOf(shape));
  }

  public UOp src() {
    return src;
  }

  public List<Integer> shape() {
    return shape;
  }
}
