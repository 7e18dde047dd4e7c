package dev.regraft.engine;

/** When a rule is applied. */
public enum Stage {
  /** Stage 0: a {@code bpm} rule, before the node's children are visited. */
  BEFORE_CHILDREN,
  /** Stage 1: a {@code pm} rule, on a node whose children are final. */
  AFTER_CHILDREN
}
