package dev.regraft.engine;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;

/** A rewritten graph, and what became of the nodes of the input. */
public final class RewriteResult<N> {
  private final N root;
  private final Map<N, N> becomesMap;

  RewriteResult(N root, IdentityHashMap<N, N> becomesMap) {
    this.root = root;
    this.becomesMap = Collections.unmodifiableMap(becomesMap);
  }

  /** Returns the rewritten graph. */
  public N root() {
    return root;
  }

  /**
   * Maps each node of the input that changed to its final form, or under scopes to the first of
   * them. Keys are compared by identity, since a record's own {@code hashCode} overflows the stack
   * on a deep graph.
   */
  public Map<N, N> becomesMap() {
    return becomesMap;
  }
}
