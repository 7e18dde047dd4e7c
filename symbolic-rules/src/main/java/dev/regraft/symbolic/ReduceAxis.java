package dev.regraft.symbolic;

import java.util.List;

/** A tensor reduced over some axes, which stay with size 1. */
public final class ReduceAxis extends UOp {
  private final UOp src;
  private final ReduceOp op;
  private final List<Integer> axes;

  private ReduceAxis(UOp src, ReduceOp op, List<Integer> axes) {
    super(
        Shapes.reduce(src.dtype(), axes),
        Structure.hash("ReduceAxis", List.of(src), List.of(op, axes)));
    this.src = src;
    this.op = op;
    this.axes = axes;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static ReduceAxis of(UOp src, ReduceOp op, List<Integer> axes) {
    return new ReduceAxis(src, op, List.copyOf(axes));
  }

  public UOp src() {
    return src;
  }

  public ReduceOp op() {
    return op;
  }

  public List<Integer> axes() {
    return axes;
  }
}
