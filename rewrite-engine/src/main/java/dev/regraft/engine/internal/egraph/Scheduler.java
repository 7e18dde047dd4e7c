package dev.regraft.engine.internal.egraph;

/**
 * Holds back rules that explode. Each has an allowance of matches and new e-nodes for an iteration.
 * One that uses it up is stopped and sits out some iterations, and then both numbers double.
 */
final class Scheduler {
  private static final int MATCHES_PER_NODE = 64;
  private static final int FIRST_NODES = 1000;
  private static final int FIRST_BAN = 2;
  private static final int MAX_DOUBLINGS = 20;

  private final EGraph<?> graph;
  private final boolean backsOff;
  private final long firstAllowance;
  private final int[] bans;
  private final int[] bannedUntil;

  // Of the rule whose turn it is.
  private long allowance;
  private int addedBefore;

  /** The allowance grows with the input that the e-graph now holds. */
  Scheduler(EGraph<?> graph, int rules, boolean backsOff) {
    this.graph = graph;
    this.backsOff = backsOff;
    firstAllowance = (FIRST_NODES + graph.weight()) * MATCHES_PER_NODE;
    bans = new int[rules];
    bannedUntil = new int[rules];
  }

  /** Begins the turn of a rule, or returns false if it sits this iteration out. */
  boolean admits(int rule, int iteration) {
    allowance = backsOff ? firstAllowance << bans[rule] : Long.MAX_VALUE;
    addedBefore = graph.added();
    return iteration > bannedUntil[rule];
  }

  /** Counts a match, before it is applied. */
  void count() {
    if (--allowance < (long) (graph.added() - addedBefore) * MATCHES_PER_NODE) {
      throw new Exhausted();
    }
  }

  void ban(int rule, int iteration) {
    bannedUntil[rule] = iteration + (FIRST_BAN << bans[rule]);
    bans[rule] = Math.min(bans[rule] + 1, MAX_DOUBLINGS);
  }

  /** Ends all bans, and returns whether any rule was stopped or left out in this iteration. */
  boolean liftBans(int iteration) {
    boolean any = false;
    for (int rule = 0; rule < bannedUntil.length; rule++) {
      any |= bannedUntil[rule] >= iteration;
      bannedUntil[rule] = 0;
    }
    return any;
  }

  /** Ends the turn of a rule before it has been through its matches. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    Exhausted() {
      super(null, null, false, false);
    }
  }
}
