package dev.regraft.symbolic;

import java.util.List;

/** A tensor that is split along an axis over several devices. */
public final class Multi extends UOp {
  private final UOp src;
  private final int axis;

  private Multi(UOp src, int axis) {
    super(
        Shapes.axes("Multi", src.dtype(), List.of(axis)),
        Structure.hash("Multi", List.of(src), List.of(axis)));
    this.src = src;
    this.axis = axis;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Multi of(UOp src, int axis) {
    return new Multi(src, axis);
  }

  public UOp src() {
    return src;
  }

  public int axis() {
    return axis;
  }
}
