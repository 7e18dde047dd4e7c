package dev.regraft.symbolic;

import dev.regraft.annotations.Implicit;

/** A constant, in every element of its type. The value is wrapped or rounded to that type. */
public final class Const extends UOp {
  private final ConstValue value;

  private Const(ConstValue value, DType dtype) {
    super(dtype, Structure.mix(1, value.bits()), Bounds.of(value, dtype));
    this.value = value;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Const of(ConstValue value, @Implicit DType dtype) {
    return new Const(value.as(dtype), dtype);
  }

  public ConstValue value() {
    return value;
  }
}
