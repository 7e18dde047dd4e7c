package dev.regraft.engine.internal.match;

/** The weights of the work that a run counts. The unit is one look at an element of a list. */
public final class Steps {
  /** One step, as the manual counts them: visiting a node. */
  public static final int ONE = 32;

  public static final int FIRING = 2 * ONE;

  /** Looking up the answer of a node that has one. */
  public static final int LOOKUP = ONE / 8;

  private Steps() {}
}
