package dev.regraft.symbolic;

/** What the loop of a {@link Range} is for. */
public enum AxisKind {
  LOOP,
  REDUCE,
  UNROLL
}
