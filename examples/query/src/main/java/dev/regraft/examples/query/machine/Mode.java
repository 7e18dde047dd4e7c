package dev.regraft.examples.query.machine;

/** How expressions are run. All modes give the same results; the slower ones are for comparison. */
public enum Mode {
  /** The tree-walker alone, a row at a time. */
  TREE_WALKER,
  /** Bytecode, always on the general stack machine. */
  STACK_MACHINE,
  /** Bytecode, on bitmaps if it is purely boolean. */
  FASTEST
}
