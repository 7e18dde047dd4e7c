package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.egraph.StopReason;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.match.RuleFailures;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Adds the results of rules to the e-graph, and joins them to the classes that they equal. */
final class Unions<N> {
  private static final int REMEMBERED_TERMS = 1 << 16;

  private final Schema<N> schema;
  private final RealTerms<N> terms;
  private final EGraph<N> graph;
  private final Budget budget;
  private final @Nullable UnionLog<N> log;
  private TermLoader<N> loader;

  // The e-nodes that are to meet, in a proof.
  private int first = EGraph.NONE;
  private int second = EGraph.NONE;

  Unions(Schema<N> schema, RealTerms<N> terms, Budget budget, @Nullable UnionLog<N> log) {
    this.schema = schema;
    this.terms = terms;
    this.budget = budget;
    this.log = log;
    graph = terms.graph;
    loader = new TermLoader<>(schema.access(), graph, budget);
  }

  /** Returns the e-node of a real term. */
  int add(N term) {
    return add(term, part -> EGraph.NONE);
  }

  private int add(N term, ToIntFunction<N> known) {
    if (loader.size() > REMEMBERED_TERMS + 2L * graph.nodes()) {
      // Most of these are results that nothing refers to any more.
      forgetResults();
    }
    return loader.addResult(term, known);
  }

  /** Lets go of the real terms that have been added. Their e-nodes stay. */
  void forgetResults() {
    loader = new TermLoader<>(schema.access(), graph, budget);
  }

  int addNode(int symbol, int[] children, N term) {
    return loader.addNode(symbol, children, term);
  }

  /**
   * Equates an e-node with a rule's result for its term, and returns whether that was news.
   *
   * @param known gives e-nodes for some parts of that term, and otherwise {@link EGraph#NONE}
   */
  boolean addResult(RuleInfo rule, int node, N before, N after, ToIntFunction<N> known) {
    requireSameSort(rule, before, after);
    boolean isNews = graph.union(node, add(after, known));
    if (isNews && log != null) {
      log.add(new UnionLog.Rewrite<>(rule, before, after));
    }
    return isNews;
  }

  void requireSameSort(RuleInfo rule, N before, N after) {
    Class<?> sort =
        schema.hasSeveralSorts() ? schema.sorts().missing(schema.access().op(before), after) : null;
    if (sort != null) {
      throw RuleFailures.wrongSort(rule, schema.print(before), schema.print(after), sort);
    }
  }

  void addAlteration(RealTerms.Alteration<N> alteration) {
    if (graph.union(alteration.node(), add(alteration.result())) && log != null) {
      log.add(
          new UnionLog.Construction<>(
              alteration.model(), alteration.children(), alteration.result()));
    }
  }

  /** Adds what factories and constructors have made of e-nodes over their cheapest children. */
  void addAlterations() {
    for (RealTerms.Alteration<N> next = terms.nextAlteration();
        next != null;
        next = terms.nextAlteration()) {
      addAlteration(next);
      terms.markSuperseded(next.node());
    }
  }

  /** Makes the meeting of two e-nodes the end of the run. */
  void aimAt(int a, int b) {
    first = a;
    second = b;
  }

  boolean haveMet() {
    return first != EGraph.NONE && graph.find(first) == graph.find(second);
  }

  void stopIfMet() {
    if (haveMet()) {
      throw new Stop(StopReason.PROVED);
    }
  }
}
