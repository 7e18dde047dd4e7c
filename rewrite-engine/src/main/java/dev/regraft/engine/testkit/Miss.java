package dev.regraft.engine.testkit;

/** The random choices made so far lead to no graph. It is common, so it has no stack trace. */
final class Miss extends RuntimeException {
  private static final long serialVersionUID = 1;

  Miss() {
    super(null, null, false, false);
  }
}
