package dev.regraft.symbolic;

/** How a reduction combines values. */
public enum ReduceOp {
  ADD(BinaryOp.ADD),
  MUL(BinaryOp.MUL),
  MAX(BinaryOp.MAX);

  private final BinaryOp binary;

  ReduceOp(BinaryOp binary) {
    this.binary = binary;
  }

  /** The operator that combines two values. */
  public BinaryOp binary() {
    return binary;
  }

  /** The result of reducing no values of {@code dtype}. */
  public ConstValue identity(DType dtype) {
    if (this != MAX) {
      return ConstValue.of(this == ADD ? 0 : 1).as(dtype);
    }
    return dtype.isFloat()
        ? ConstValue.of(Double.NEGATIVE_INFINITY)
        : ConstValue.of(dtype.isUnsigned() ? 0 : dtype.min());
  }
}
