package dev.regraft.engine;

/** No rule of a pattern function gave a value for a node, and the function is not optional. */
public final class MissingCaseException extends RewriteException {
  private static final long serialVersionUID = 1;

  /** Reports a function, and a node as it is printed. */
  public MissingCaseException(String function, String node) {
    super("no rule of " + function + " gives a value for " + node, null);
  }
}
