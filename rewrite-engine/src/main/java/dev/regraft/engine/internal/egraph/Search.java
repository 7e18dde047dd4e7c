package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The state of e-matching: the registers of a {@link Query}, and the e-nodes that it has picked.
 */
final class Search {
  /** The register that holds the class of the root, and the number of the root's scan. */
  static final int ROOT = 0;

  final Symbols<?> symbols;
  final Budget budget;

  /** By register: a class, or for an attribute the position of its e-node. */
  final int[] values;

  /** By register: which child of its e-node, which field, or which element of its list it is. */
  final int[] indexes;

  /** By register: what a list, an option or a helper holds. */
  final FieldLayout.Content[] contents;

  /** By scan: the position of the e-node that it has picked. */
  final int[] picks;

  /** The scans of the match under way, each after the one that picked its parent. */
  final Step.Scan[] trail;

  int depth;

  /** Whether an e-node that has been picked is one that the rule has not seen yet. */
  boolean isNew;

  private @Nullable Round round;

  /**
   * One search for one rule.
   *
   * @param stamps by position, when each e-node last changed in a way that matters to the rule
   * @param since the rule has seen the e-nodes whose stamps are earlier
   * @param action is run for each match that has a new e-node
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Round(Snapshot snapshot, int[] stamps, int since, Runnable action) {}

  Search(Symbols<?> symbols, Budget budget, int registers, int scans) {
    this.symbols = symbols;
    this.budget = budget;
    values = new int[registers];
    indexes = new int[registers];
    contents = new FieldLayout.Content[registers];
    picks = new int[scans];
    trail = new Step.Scan[scans];
  }

  void run(Query query, Round next) {
    round = next;
    depth = 0;
    isNew = false;
    query.start().run(this, next);
  }

  /** Lets go of the snapshot. */
  void end() {
    round = null;
  }

  Snapshot snapshot() {
    return requireNonNull(round).snapshot();
  }

  FieldLayout layoutOf(int scan) {
    return symbols.layout(snapshot().symbols[picks[scan]]);
  }
}
