package dev.regraft.engine.spi;

/** How the arguments of a function's further parameter are told apart. */
public enum ParameterKind {
  /** By {@code equals}, as attributes are. */
  VALUE,
  /** By identity, but a list or an option by what it holds, and a string or a box by value. */
  NODES
}
