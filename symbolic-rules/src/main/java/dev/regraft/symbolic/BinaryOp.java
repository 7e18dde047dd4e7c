package dev.regraft.symbolic;

import dev.regraft.annotations.Group;

/** The operators of {@link Binary}. */
public enum BinaryOp {
  @Group("commutative")
  ADD(Operands.NUMBERS),
  @Group("commutative")
  MUL(Operands.NUMBERS),
  SUB(Operands.NUMBERS),
  /** The remainder, with the sign of the dividend. */
  MOD(Operands.NUMBERS),
  /** As {@link Math#max}: NaN wins, and 0.0 is above -0.0. */
  @Group("commutative")
  MAX(Operands.NUMBERS),
  /** As {@link Math#min}. */
  @Group("commutative")
  MIN(Operands.NUMBERS),
  /** An integer to a negative power has no value. */
  POW(Operands.NUMBERS),
  /** Truncates toward zero. */
  IDIV(Operands.INTEGERS),
  FDIV(Operands.FLOATS),
  @Group("comparison")
  LT(Operands.NUMBERS),
  @Group("comparison")
  LE(Operands.NUMBERS),
  @Group({"commutative", "comparison"})
  EQ(Operands.ANY),
  @Group({"commutative", "comparison"})
  NE(Operands.ANY),
  @Group("comparison")
  GT(Operands.NUMBERS),
  @Group("comparison")
  GE(Operands.NUMBERS),
  @Group("commutative")
  AND(Operands.BITS),
  @Group("commutative")
  OR(Operands.BITS),
  @Group("commutative")
  XOR(Operands.BITS),
  /** The count is taken modulo the width. A negative {@code index} count has no value. */
  SHL(Operands.INTEGERS),
  /** Keeps the sign of a signed integer. The count is as for {@link #SHL}. */
  SHR(Operands.INTEGERS),
  /** Threefry-2x32 with 20 rounds, of a counter and a key. Word 0 is the low half. */
  THREEFRY(Operands.UINT64);

  final Operands operands;

  /** Unlike an enum's own hash, this is the same in every run. */
  final int hash = name().hashCode();

  BinaryOp(Operands operands) {
    this.operands = operands;
  }

  /** Whether the result is a boolean, whatever the operands. */
  public boolean isComparison() {
    return compareTo(LT) >= 0 && compareTo(GE) <= 0;
  }
}
