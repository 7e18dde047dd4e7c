package dev.regraft.engine.internal.graph;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The edges that point at one node. A widely shared node is asked for its consumers between any two
 * changes, so the answer is a view that costs only as much as is read of it.
 */
final class IncomingEdges<N> {
  private static final long NEVER = Long.MAX_VALUE;

  /** One use of a node. */
  static final class Edge<N> {
    /** Null for the one use that the root has. */
    private final @Nullable N consumer;

    private IncomingEdges<N> owner;

    /** Views that were taken before this time still show the edge. */
    private long removedAt = NEVER;

    private Edge(@Nullable N consumer, IncomingEdges<N> owner) {
      this.consumer = consumer;
      this.owner = owner;
    }

    Vertex<N> target() {
      return owner.target;
    }

    void remove(long now) {
      removedAt = now;
      owner.count(this, -1);
      if (--owner.live * 2 < owner.edges.size()) {
        owner.compact();
      }
    }
  }

  Vertex<N> target;

  /** Holds removed edges too. Views read it, so it is only ever appended to or replaced. */
  private List<Edge<N>> edges = new ArrayList<>(2);

  /** The edges before this index are all removed. */
  private int first;

  private int live;

  /** The number of edges, with those that were removed since the consumers were last asked for. */
  private long weight;

  /** How many edges each consumer has here. It is kept from the first question on. */
  private @Nullable IdentityHashMap<N, Integer> counts;

  IncomingEdges(Vertex<N> target) {
    this.target = target;
  }

  Edge<N> add(@Nullable N consumer) {
    Edge<N> edge = new Edge<>(consumer, this);
    append(edge);
    weight++;
    return edge;
  }

  /** Joins two sets of edges with one target. Those of the lighter go behind the heavier. */
  static <N> IncomingEdges<N> union(IncomingEdges<N> a, IncomingEdges<N> b) {
    IncomingEdges<N> heavier = a.weight >= b.weight ? a : b;
    IncomingEdges<N> lighter = heavier == a ? b : a;
    for (Edge<N> edge : lighter.edges) {
      if (edge.removedAt == NEVER) {
        edge.owner = heavier;
        heavier.append(edge);
      }
    }
    heavier.weight += lighter.weight;
    return heavier;
  }

  /** Returns each consumer once, in a list that later changes leave as it is. */
  List<N> consumers(long now) {
    if (counts == null) {
      counts = new IdentityHashMap<>(live);
      edges.stream().filter(edge -> edge.removedAt == NEVER).forEach(edge -> count(edge, 1));
    }
    while (first < edges.size() && edges.get(first).removedAt != NEVER) {
      first++;
    }
    weight = live;
    return new View<>(edges, first, counts.size(), now);
  }

  private void append(Edge<N> edge) {
    edges.add(edge);
    live++;
    count(edge, 1);
  }

  private void count(Edge<N> edge, int change) {
    if (counts != null && edge.consumer != null) {
      counts.merge(edge.consumer, change, (a, b) -> a + b == 0 ? null : a + b);
    }
  }

  private void compact() {
    List<Edge<N>> kept = new ArrayList<>(live);
    for (Edge<N> edge : edges) {
      if (edge.removedAt == NEVER) {
        kept.add(edge);
      }
    }
    edges = kept;
    first = 0;
  }

  /** The first {@code size} distinct consumers among the edges that were there at some time. */
  private static final class View<N> extends AbstractList<N> implements RandomAccess {
    private final List<Edge<N>> edges;
    private final int size;
    private final long time;
    private final List<N> read = new ArrayList<>();
    private final Set<N> distinct = Collections.newSetFromMap(new IdentityHashMap<>(2));
    private int next;

    View(List<Edge<N>> edges, int first, int size, long time) {
      this.edges = edges;
      this.size = size;
      this.time = time;
      next = first;
    }

    @Override
    public int size() {
      return size;
    }

    // It is an immutable list to its users, who may read it from several threads.
    @Override
    public synchronized N get(int index) {
      while (read.size() <= index && read.size() < size) {
        Edge<N> edge = edges.get(next++);
        if (edge.removedAt > time && edge.consumer != null && distinct.add(edge.consumer)) {
          read.add(edge.consumer);
        }
      }
      return read.get(index);
    }
  }
}
