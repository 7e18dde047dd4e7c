package dev.regraft.engine.internal.match;

/** Counts the work of a run. The unit is one look at an element of a list. */
public final class Work {
  /** One step, as the manual counts them: visiting a node. */
  public static final int STEP = 32;

  public static final int FIRING = 2 * STEP;

  /** Looking up the answer of a node that has one. */
  public static final int LOOKUP = STEP / 8;

  private long units;
  private int stateReads;

  /** Adds work, and returns the total. */
  public long add(long more) {
    units += more;
    return units;
  }

  /** Returns how often a rule that reads a context or use counts has run. It may wrap around. */
  public int stateReads() {
    return stateReads;
  }

  public void stateWasRead() {
    stateReads++;
  }
}
