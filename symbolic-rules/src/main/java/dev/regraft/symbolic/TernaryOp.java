package dev.regraft.symbolic;

/** The operators of {@link Ternary}. */
public enum TernaryOp {
  /** {@code first ? second : third}. Both branches are evaluated. */
  WHERE,
  /** {@code first * second + third}. A float is rounded after each step. */
  MUL_ACC
}
