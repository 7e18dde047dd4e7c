package dev.regraft.engine.spi;

/** How the arguments of a function's further parameter are told apart. */
public enum ParameterKind {
  /** By {@code equals}, as attributes are. */
  VALUE,
  /** By identity, and a list or an option by the identity of what it holds. */
  NODES
}
