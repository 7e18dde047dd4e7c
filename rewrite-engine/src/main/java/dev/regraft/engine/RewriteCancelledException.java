package dev.regraft.engine;

/** The condition that was given to {@code cancelIf} has become true. */
public final class RewriteCancelledException extends RewriteException {
  private static final long serialVersionUID = 1;

  /** Reports a run that was cancelled. */
  public RewriteCancelledException() {
    super("the run was cancelled", null);
  }
}
