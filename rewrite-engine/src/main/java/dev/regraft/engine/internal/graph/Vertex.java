package dev.regraft.engine.internal.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link UseGraph} knows about one node. */
final class Vertex<N> {
  final N node;
  IncomingEdges<N> incoming = new IncomingEdges<>(this);
  List<IncomingEdges.Edge<N>> outgoing = List.of();
  int uses;
  @Nullable Vertex<N> replacement;

  Vertex(N node) {
    this.node = node;
  }
}
