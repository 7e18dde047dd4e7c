package dev.regraft.engine.internal.graph;

import dev.regraft.engine.Topology;
import dev.regraft.engine.internal.graph.IncomingEdges.Edge;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the consumers of every node current, while nodes are replaced one by one. */
public final class UseGraph<N> implements Topology<N> {
  private final IrAccess<N> ir;
  private final NodeTable<N, Vertex<N>> vertices = new NodeTable<>();
  private final Deque<Vertex<N>> pending = new ArrayDeque<>();

  /** Counts the replacements. */
  private long time;

  /** Counts the uses in the graph below {@code roots}, and refuses one that has a cycle. */
  public UseGraph(IrAccess<N> ir, List<N> roots) {
    this.ir = IndexedChildren.of(ir);
    for (N root : roots) {
      PostOrder.walk(ir, root, vertices, node -> false, entry -> 1);
    }
    int nodes = vertices.size();
    for (N root : roots) {
      connect(null, current(root));
      attachPending();
    }
    // The second pass over the graph has met nodes that the first did not.
    for (int entry = 0; entry < nodes && vertices.size() > nodes; entry++) {
      NestedValues.requireSameChildren(ir, vertices.key(entry));
    }
  }

  @Override
  public int uses(N node) {
    return current(node).uses;
  }

  @Override
  public List<N> consumers(N node) {
    return current(node).incoming.consumers(time);
  }

  /** Points every use of {@code before} at {@code after}, and drops what became unreachable. */
  public void replace(N before, N after) {
    Vertex<N> old = current(before);
    Vertex<N> fresh = current(after);
    if (old == fresh || old.uses == 0) {
      return;
    }
    time++;
    // These edges are set aside first, because the replacement may itself use the old node.
    IncomingEdges<N> moved = old.incoming;
    moved.target = fresh;
    int movedUses = old.uses;
    old.incoming = new IncomingEdges<>(old);
    if (fresh.uses == 0) {
      pending.push(fresh);
    }
    fresh.uses += movedUses;
    attachPending();
    old.uses -= movedUses;
    if (old.uses == 0) {
      old.replacement = fresh;
      detach(old);
    }
    fresh.incoming = IncomingEdges.union(fresh.incoming, moved);
  }

  /** Takes back the replacements that have led from {@code original} to {@code latest}. */
  public void restore(N original, N latest) {
    N inPlace = current(latest).node;
    Vertex<N> vertex = vertices.get(original);
    if (vertex != null) {
      vertex.replacement = null;
    }
    replace(inPlace, original);
  }

  private Edge<N> connect(@Nullable N consumer, Vertex<N> to) {
    Edge<N> edge = to.incoming.add(consumer);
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
        vertex.outgoing.add(connect(vertex.node, current(ir.child(op, vertex.node, i))));
      }
    }
  }

  private void detach(Vertex<N> unreachable) {
    pending.push(unreachable);
    while (!pending.isEmpty()) {
      Vertex<N> vertex = pending.pop();
      for (Edge<N> edge : vertex.outgoing) {
        edge.remove(time);
        Vertex<N> child = edge.target();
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
