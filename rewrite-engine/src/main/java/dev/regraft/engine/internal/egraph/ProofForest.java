package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.IntStack;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells why two terms are equal, as in Nieuwenhuis and Oliveras's proof-producing congruence
 * closure. It replays a log in an e-graph of its own. All terms go in before the first union, so
 * there each e-node is one exact term, and each merge is an edge between two of them.
 */
final class ProofForest<N> {
  /**
   * Two terms that are equal.
   *
   * @param equation the reason, or null if their children are equal
   */
  record Edge<N>(
      int number, int from, int to, UnionLog.@Nullable Equation<N> equation, boolean isReversed) {
    Edge<N> reversed() {
      return new Edge<>(number, to, from, equation, !isReversed);
    }
  }

  final int start;
  final int end;

  private final EGraph<N> graph;
  private final List<int[]> children = new ArrayList<>();
  private final List<Edge<N>> edges = new ArrayList<>();

  /** By term, the edge from it towards the root of its tree. */
  private final Map<Integer, Edge<N>> upward = new HashMap<>();

  private final int[] depths;

  /** Explains two terms whose equality follows from the log. */
  ProofForest(IrAccess<N> ir, Symbols<N> symbols, UnionLog<N> log, N a, N b) {
    graph = new EGraph<>(symbols);
    TermLoader<N> loader = new TermLoader<>(ir, graph, new Budget(Settings.defaults(), graph));
    start = loader.add(a);
    end = loader.add(b);
    List<Edge<N>> given = load(loader, log);
    for (int node = 0; node < graph.added(); node++) {
      int parent = node;
      children.add(
          IntStream.range(0, symbols.arity(graph.symbol(node)))
              .map(i -> graph.child(parent, i))
              .toArray());
    }
    for (int i = 0; i < given.size() && graph.find(start) != graph.find(end); i++) {
      Edge<N> edge = given.get(i);
      graph.listen(
          (from, to, byCongruence) ->
              edges.add(
                  new Edge<>(edges.size(), from, to, byCongruence ? null : edge.equation, false)));
      graph.union(edge.from, edge.to);
    }
    if (graph.find(start) != graph.find(end)) {
      throw new IllegalStateException("the log of unions does not explain why two terms have met");
    }
    depths = new int[graph.added()];
    orient();
  }

  private List<Edge<N>> load(TermLoader<N> loader, UnionLog<N> log) {
    List<Edge<N>> given = new ArrayList<>();
    for (UnionLog.Equation<N> equation : log.equations()) {
      if (equation instanceof UnionLog.Rewrite<N> rewrite) {
        given.add(
            new Edge<>(
                0, loader.add(rewrite.before()), loader.add(rewrite.after()), equation, false));
      } else if (equation instanceof UnionLog.Construction<N> made) {
        // No object is the node that was asked for, so the result stands for it.
        int[] asked = made.children().stream().mapToInt(loader::add).toArray();
        int node = loader.addNode(graph.symbols.of(made.model()), asked, made.result());
        given.add(new Edge<>(0, node, loader.add(made.result()), equation, false));
      }
    }
    return given;
  }

  private void orient() {
    Map<Integer, List<Edge<N>>> leaving = new HashMap<>();
    for (Edge<N> edge : edges) {
      leaving.computeIfAbsent(edge.from, node -> new ArrayList<>()).add(edge);
      leaving.computeIfAbsent(edge.to, node -> new ArrayList<>()).add(edge.reversed());
    }
    IntStack pending = new IntStack();
    for (int root = 0; root < depths.length; root++) {
      if (graph.find(root) == root) {
        pending.push(root);
      }
    }
    while (!pending.isEmpty()) {
      int node = pending.pop();
      for (Edge<N> edge : leaving.getOrDefault(node, List.of())) {
        if (depths[edge.to] == 0 && graph.find(edge.to) != edge.to) {
          depths[edge.to] = depths[node] + 1;
          upward.put(edge.to, edge.reversed());
          pending.push(edge.to);
        }
      }
    }
  }

  /** Returns the edges that lead from one term to an equal one. */
  List<Edge<N>> path(int from, int to) {
    List<Edge<N>> up = new ArrayList<>();
    Deque<Edge<N>> down = new ArrayDeque<>();
    for (int left = from, right = to; left != right; ) {
      if (depths[left] >= depths[right]) {
        Edge<N> edge = requireNonNull(upward.get(left));
        up.add(edge);
        left = edge.to;
      } else {
        Edge<N> edge = requireNonNull(upward.get(right));
        down.push(edge.reversed());
        right = edge.to;
      }
    }
    up.addAll(down);
    return up;
  }

  /** Returns the uses of rules that the proof rests on, each once, in the order of the run. */
  List<UnionLog.Rewrite<N>> rewrites() {
    BitSet used = new BitSet();
    Deque<Edge<N>> pending = new ArrayDeque<>(path(start, end));
    while (!pending.isEmpty()) {
      Edge<N> edge = pending.pop();
      for (int i = 0;
          edge.equation == null && !used.get(edge.number) && i < arity(edge.from);
          i++) {
        pending.addAll(path(child(edge.from, i), child(edge.to, i)));
      }
      used.set(edge.number);
    }
    List<UnionLog.Rewrite<N>> rewrites = new ArrayList<>();
    used.stream()
        .forEach(
            number -> {
              if (edges.get(number).equation instanceof UnionLog.Rewrite<N> rewrite) {
                rewrites.add(rewrite);
              }
            });
    return rewrites;
  }

  int arity(int node) {
    return children.get(node).length;
  }

  int child(int node, int index) {
    return children.get(node)[index];
  }

  N term(int node) {
    return graph.term(node);
  }

  /** Returns a node that has the symbol of a term. */
  N model(int node, IrAccess<N> ir) {
    N term = graph.term(node);
    int symbol = graph.symbol(node);
    return ir.op(term) == graph.symbols.op(symbol) && graph.symbols.of(term) == symbol
        ? term
        : graph.symbols.example(symbol);
  }
}
