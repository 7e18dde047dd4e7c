package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.match.CompiledRule;

/**
 * Learns which rules' Java code gives only new nodes, which need not be remembered.
 *
 * <p>Such code may also return a node for the second time, from a constant, a cache or a context,
 * and that node must get the same answer. Only remembering it can tell. So the nodes of each rule
 * are remembered at first, and for good if one comes back. Otherwise only a stretch of them is,
 * each time that their number has grown fourfold.
 */
final class ResultProfile {
  private static final int STRETCH = 4_000;
  private static final int FIRST_STRETCH = 12_000;

  /** A context or a closure can hold a whole program, whose nodes take longer to come back. */
  private static final int FIRST_STRETCH_WITH_STATE = 135_000;

  private static final int CHILDREN_PER_NODE = 16;

  private final RunOptions<?> options;
  private final long[] nodesGiven;

  /** For each rule, the count of nodes at which its next stretch starts, or zero during one. */
  private final long[] trustedUntil;

  private final long[] endOfStretch;

  ResultProfile(RunOptions<?> options) {
    this.options = options;
    nodesGiven = new long[options.ruleCount];
    trustedUntil = new long[options.ruleCount];
    endOfStretch = new long[options.ruleCount];
  }

  /**
   * Counts a node that a rule gave, and returns whether it may be taken for a new one. One with a
   * long list of children counts for as many nodes as it would take the memory of.
   */
  boolean takesAsNew(int rule, int children) {
    count(rule, 1 + children / CHILDREN_PER_NODE);
    return trusts(rule);
  }

  void count(int rule, int nodes) {
    nodesGiven[rule] += nodes;
  }

  /** Returns whether the next nodes that a rule gives may be taken for new ones. */
  boolean trusts(int rule) {
    return nodesGiven[rule] < trustedUntil[rule] || endsStretch(rule);
  }

  private boolean endsStretch(int rule) {
    long count = nodesGiven[rule];
    if (trustedUntil[rule] != 0) {
      trustedUntil[rule] = 0;
      endOfStretch[rule] = count + STRETCH;
    } else if (endOfStretch[rule] == 0) {
      CompiledRule<?> compiled = options.rule(rule);
      boolean isPure =
          compiled.table().describesResults() && !compiled.table().readsState(compiled.number());
      endOfStretch[rule] = isPure ? FIRST_STRETCH : FIRST_STRETCH_WITH_STATE;
    }
    if (count < endOfStretch[rule]) {
      return false;
    }
    trustedUntil[rule] = 4 * count;
    return true;
  }

  /** Notes that a rule gave a node that had to be remembered. */
  void distrust(int rule) {
    trustedUntil[rule] = 0;
    endOfStretch[rule] = Long.MAX_VALUE;
  }
}
