package dev.regraft.engine.internal.check;

/**
 * Abandons an instance whose random choices lead to no graph. That is common, so it has no stack
 * trace.
 */
final class Discard extends RuntimeException {
  private static final long serialVersionUID = 1;

  Discard() {
    super(null, null, false, false);
  }
}
