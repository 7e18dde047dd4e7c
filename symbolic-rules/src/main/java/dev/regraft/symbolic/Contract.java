package dev.regraft.symbolic;

import java.util.List;

/** The values of a scalar along unrolled axes, gathered into a vector. */
public final class Contract extends UOp {
  private final UOp src;
  private final List<Axis> axes;

  private Contract(UOp src, List<Axis> axes) {
    super(
        Checks.contract(src.dtype(), axes),
        Structure.hash("Contract", List.of(src), List.of(axes)));
    this.src = src;
    this.axes = axes;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Contract of(UOp src, List<Axis> axes) {
    return new Contract(src, List.copyOf(axes));
  }

  public UOp src() {
    return src;
  }

  public List<Axis> axes() {
    return axes;
  }
}
