package dev.regraft.engine.internal.graph;

import dev.regraft.engine.Topology;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the consumers of every node current, while nodes are replaced one by one. */
public final class UseGraph<N> implements Topology<N> {
  private static final class Vertex<N> {
    final N node;

    /** Holds removed edges too, until somebody reads the list. */
    List<Edge<N>> incoming = new ArrayList<>(2);

    List<Edge<N>> outgoing = List.of();
    int uses;
    @Nullable Vertex<N> replacement;

    Vertex(N node) {
      this.node = node;
    }
  }

  private static final class Edge<N> {
    /** Null for the one use that the root has. */
    final @Nullable Vertex<N> from;

    Vertex<N> to;
    boolean removed;

    Edge(@Nullable Vertex<N> from, Vertex<N> to) {
      this.from = from;
      this.to = to;
    }
  }

  private final IrAccess<N> ir;
  private final NodeTable<N, Vertex<N>> vertices = new NodeTable<>();
  private final Deque<Vertex<N>> pending = new ArrayDeque<>();

  /** Counts the uses in the graph below {@code root}. */
  public UseGraph(IrAccess<N> ir, N root) {
    this.ir = ir;
    connect(null, current(root));
    attachPending();
  }

  @Override
  public int uses(N node) {
    return current(node).uses;
  }

  @Override
  public List<N> consumers(N node) {
    List<Edge<N>> incoming = current(node).incoming;
    incoming.removeIf(edge -> edge.removed);
    return incoming.stream()
        .map(edge -> edge.from)
        .filter(Objects::nonNull)
        .distinct()
        .map(vertex -> vertex.node)
        .toList();
  }

  /** Points every use of {@code before} at {@code after}, and drops what became unreachable. */
  public void replace(N before, N after) {
    Vertex<N> old = current(before);
    Vertex<N> fresh = current(after);
    if (old == fresh || old.uses == 0) {
      return;
    }
    // These edges are set aside first, because the replacement may itself use the old node.
    List<Edge<N>> moved = old.incoming;
    int movedUses = old.uses;
    old.incoming = new ArrayList<>(0);
    if (fresh.uses == 0) {
      pending.push(fresh);
    }
    fresh.uses += movedUses;
    attachPending();
    old.uses -= movedUses;
    if (old.uses == 0) {
      // The edges find their new end through the replacement.
      old.replacement = fresh;
      detach(old);
    } else {
      moved.forEach(edge -> edge.to = fresh);
    }
    fresh.incoming = union(fresh.incoming, moved);
  }

  private static <T> List<T> union(List<T> a, List<T> b) {
    List<T> larger = a.size() >= b.size() ? a : b;
    larger.addAll(a.size() >= b.size() ? b : a);
    return larger;
  }

  private Edge<N> connect(@Nullable Vertex<N> from, Vertex<N> to) {
    Edge<N> edge = new Edge<>(from, to);
    to.incoming.add(edge);
    if (to.uses++ == 0) {
      pending.push(to);
    }
    return edge;
  }

  private void attachPending() {
    while (!pending.isEmpty()) {
      Vertex<N> vertex = pending.pop();
      int op = ir.op(vertex.node);
      int count = ir.childCount(op, vertex.node);
      vertex.outgoing = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        vertex.outgoing.add(connect(vertex, current(ir.child(op, vertex.node, i))));
      }
    }
  }

  private void detach(Vertex<N> unreachable) {
    pending.push(unreachable);
    while (!pending.isEmpty()) {
      Vertex<N> vertex = pending.pop();
      for (Edge<N> edge : vertex.outgoing) {
        edge.removed = true;
        Vertex<N> child = follow(edge.to);
        if (--child.uses == 0) {
          pending.push(child);
        }
      }
      vertex.outgoing = List.of();
    }
  }

  private Vertex<N> current(N node) {
    Vertex<N> vertex = vertices.get(node);
    if (vertex == null) {
      vertex = new Vertex<>(node);
      vertices.put(node, vertex);
    }
    return follow(vertex);
  }

  private static <N> Vertex<N> follow(Vertex<N> start) {
    Vertex<N> vertex = start;
    while (vertex.replacement != null) {
      Vertex<N> next = vertex.replacement;
      if (next.replacement != null) {
        vertex.replacement = next.replacement;
      }
      vertex = next;
    }
    return vertex;
  }
}
