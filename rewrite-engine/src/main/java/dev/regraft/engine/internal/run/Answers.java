package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.graph.NodeTable;
import org.jspecify.annotations.Nullable;

/**
 * The answers of the nodes that a run may meet again, by identity. An entry without an answer is a
 * node that is being visited.
 */
final class Answers<N> {
  static final int NO_RULE = -1;

  private final NodeTable<N, N> table = new NodeTable<>();

  /** Returns a new entry, or the complement of the one that the node has. */
  int enter(N node) {
    return table.enter(node);
  }

  /** Returns the entry of a node, or -1. */
  int find(N node) {
    return table.find(node);
  }

  N node(int entry) {
    return table.key(entry);
  }

  @Nullable N answer(int entry) {
    return table.value(entry);
  }

  /** Returns the last rule that fired on the way to an entry's answer, or {@link #NO_RULE}. */
  int rule(int entry) {
    return table.tag(entry) - 1;
  }

  void link(int entry, N answer) {
    table.setValue(entry, answer);
  }

  void link(int entry, N answer, int rule) {
    table.setValue(entry, answer);
    if (rule != NO_RULE) {
      table.setTag(entry, rule + 1);
    }
  }

  /** Remembers the answer of a node, unless it has an entry already. */
  void add(N node, N answer) {
    int entry = table.enter(node);
    if (entry >= 0) {
      table.setValue(entry, answer);
    }
  }
}
