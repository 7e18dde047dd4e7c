package dev.regraft.integration.matching;

/** What the rules of one random program may use. The engine runs each kind in its own way. */
enum Style {
  /** All of the syntax. Guards and bodies go through a {@link Trail}, which notes them. */
  WITH_CONTEXT,
  /** All of the syntax, without a context. */
  WITHOUT_CONTEXT,
  /** No context, and only patterns of a fixed depth, for which the engine remembers less. */
  FIXED_DEPTH;

  /**
   * Returns whether graphs have nodes whose constructor adds a node. Without a context, the engine
   * may not visit the added one.
   */
  boolean wraps() {
    return this == WITH_CONTEXT;
  }

  /** Returns what a rule calls {@code guard}, {@code body} and {@code node} on. */
  String receiver() {
    return this == WITH_CONTEXT ? "ctx" : "Trail.SILENT";
  }
}
