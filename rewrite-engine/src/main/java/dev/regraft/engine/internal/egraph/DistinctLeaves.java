package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.ContradictionException;
import dev.regraft.engine.internal.graph.IntStack;
import dev.regraft.engine.internal.graph.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Checks that no two of the leaves that were declared distinct are in one class. */
final class DistinctLeaves<N> {
  private static final int REWRITES_SHOWN = 20;

  private final Schema<N> schema;
  private final EGraph<N> graph;
  private final UnionLog<N> log;
  private final Predicate<? super N> isDistinct;
  private final IntStack leaves = new IntStack();
  private int nodesSeen;

  DistinctLeaves(
      Schema<N> schema, EGraph<N> graph, UnionLog<N> log, Predicate<? super N> isDistinct) {
    this.schema = schema;
    this.graph = graph;
    this.log = log;
    this.isDistinct = isDistinct;
  }

  void check() {
    for (; nodesSeen < graph.added(); nodesSeen++) {
      if (graph.symbols.arity(graph.symbol(nodesSeen)) == 0
          && isDistinct.test(graph.term(nodesSeen))) {
        leaves.push(nodesSeen);
      }
    }
    Map<Integer, Integer> byClass = new HashMap<>();
    for (int i = 0; i < leaves.size(); i++) {
      Integer earlier = byClass.put(graph.find(leaves.get(i)), leaves.get(i));
      if (earlier != null) {
        throw contradiction(graph.term(earlier), graph.term(leaves.get(i)));
      }
    }
  }

  private ContradictionException contradiction(N a, N b) {
    List<UnionLog.Rewrite<N>> rewrites =
        new ProofForest<>(schema.access(), graph.symbols, log, a, b).rewrites();
    StringBuilder message = new StringBuilder();
    message.append(
        "%s and %s are distinct, but these make them equal, so one is wrong:"
            .formatted(schema.print(a), schema.print(b)));
    for (UnionLog.Rewrite<N> rewrite :
        rewrites.subList(0, Math.min(rewrites.size(), REWRITES_SHOWN))) {
      message.append(
          "\n  %s\n    %s ~> %s"
              .formatted(
                  rewrite.rule(), schema.print(rewrite.before()), schema.print(rewrite.after())));
    }
    List<String> rules =
        rewrites.stream().map(rewrite -> rewrite.rule().name()).distinct().toList();
    if (rewrites.size() > REWRITES_SHOWN) {
      message.append(
          "\n  and %d more, in all by %s".formatted(rewrites.size() - REWRITES_SHOWN, rules));
    }
    return new ContradictionException(message.toString(), rules);
  }
}
