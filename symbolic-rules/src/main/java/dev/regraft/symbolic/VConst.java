package dev.regraft.symbolic;

import dev.regraft.annotations.Implicit;
import java.util.List;

/** A constant vector. A {@link Const} of a vector type has one value in every lane. */
public final class VConst extends UOp {
  private final List<ConstValue> values;

  private VConst(List<ConstValue> values, DType dtype) {
    super(
        dtype,
        Structure.hash("VConst", List.of(), List.of(values)),
        Bounds.ofValues(values, dtype));
    this.values = values;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static VConst of(List<ConstValue> values, @Implicit DType dtype) {
    return new VConst(Checks.lanes(values, dtype), dtype);
  }

  public List<ConstValue> values() {
    return values;
  }
}
