package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the real node of each e-node built over the cheapest terms of its children. */
final class RealTerms<N> {
  /**
   * What a factory or a constructor has made of an e-node with other children.
   *
   * @param model a real node of that e-node
   */
  record Alteration<N>(int node, N model, List<N> children, N result) {}

  final EGraph<N> graph;
  final Rebuilder<N> rebuilder;

  private final Deque<Alteration<N>> alterations = new ArrayDeque<>();

  /** The e-nodes whose classes hold what has been made of them. */
  private final BitSet superseded = new BitSet();

  /** By e-node, the time at which its real node last changed. */
  private int[] stamps = new int[0];

  private int inputNodes;

  RealTerms(IrAccess<N> ir, EGraph<N> graph) {
    this.graph = graph;
    rebuilder = new Rebuilder<>(ir, graph.symbols);
  }

  /** Notes that the e-nodes so far are those of the input. */
  void endInput() {
    inputNodes = graph.added();
  }

  /**
   * Builds the real node of an e-node over other children, and returns whether an answer may use
   * the e-node. If the node cannot be built as asked, the old one stays.
   */
  boolean update(int node, int op, List<N> children) {
    N old = graph.term(node);
    N rebuilt = rebuilder.rebuild(old, children);
    if (rebuilt == null) {
      // An answer may need a node of the input, which then keeps children of its own.
      return node < inputNodes;
    } else if (rebuilt == old) {
      return true;
    } else if (rebuilder.classify(op, old, children, rebuilt) == Rebuilder.Kind.ALTERED) {
      alterations.add(new Alteration<>(node, old, List.copyOf(children), rebuilt));
      return !superseded.get(node);
    }
    if (node >= stamps.length) {
      stamps = Arrays.copyOf(stamps, graph.added());
    }
    // Like the changes that the latest snapshot shows, this belongs to the time before it.
    stamps[node] = graph.time() - 1;
    graph.setTerm(node, rebuilt);
    return true;
  }

  /** Removes and returns an alteration that {@link #update} has met, which the caller must add. */
  @Nullable Alteration<N> nextAlteration() {
    return alterations.poll();
  }

  void markSuperseded(int node) {
    superseded.set(node);
  }

  /** Returns, by position, when each e-node or its real node last changed. */
  int[] stampsFor(Snapshot snapshot) {
    int[] latest = snapshot.stamps.clone();
    for (int position = 0; position < latest.length; position++) {
      int node = snapshot.nodes[position];
      latest[position] = Math.max(latest[position], node < stamps.length ? stamps[node] : 0);
    }
    return latest;
  }
}
