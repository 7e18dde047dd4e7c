package dev.regraft.symbolic;

import dev.regraft.annotations.Group;

/** The operators of {@link Unary}. */
public enum UnaryOp {
  NEG(Operands.NUMBERS),
  /** Logical on booleans, bitwise on integers. */
  NOT(Operands.BITS),
  ABS(Operands.NUMBERS),
  SQRT(Operands.FLOATS),
  RSQRT(Operands.FLOATS),
  EXP(Operands.FLOATS),
  EXP2(Operands.FLOATS),
  LOG(Operands.FLOATS),
  LOG2(Operands.FLOATS),
  SIN(Operands.FLOATS),
  COS(Operands.FLOATS),
  TAN(Operands.FLOATS),
  RECIPROCAL(Operands.FLOATS),
  @Group("rounding")
  TRUNC(Operands.FLOATS),
  @Group("rounding")
  FLOOR(Operands.FLOATS),
  @Group("rounding")
  CEIL(Operands.FLOATS),
  /** To the nearest integer, and a half to the even one. */
  @Group("rounding")
  ROUND(Operands.FLOATS),
  /** -1, 0 or 1. A float zero or NaN is its own sign. */
  SIGN(Operands.NUMBERS),
  ERF(Operands.FLOATS),
  SQUARE(Operands.NUMBERS);

  final Operands operands;

  UnaryOp(Operands operands) {
    this.operands = operands;
  }
}
