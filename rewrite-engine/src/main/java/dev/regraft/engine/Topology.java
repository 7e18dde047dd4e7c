package dev.regraft.engine;

import java.util.List;

/**
 * The uses of nodes in the current graph: the input with every replacement made so far, less what
 * the root no longer reaches. Nodes count by identity, and one that was replaced stands for its
 * replacement.
 */
public interface Topology<N> {
  /** Returns how many edges point at {@code node}. Being the root counts as one. */
  int uses(N node);

  /** Returns each node that has {@code node} as a child, once. */
  List<N> consumers(N node);
}
