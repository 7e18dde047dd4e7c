package dev.regraft.engine.internal.match;

import dev.regraft.engine.FunctionSet;
import dev.regraft.engine.Topology;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.FunctionFactory;
import dev.regraft.engine.spi.Match;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Offers one node outside a run. Making a {@link MatchState} costs more than most matches, so that
 * is put off until a rule needs one.
 */
final class SingleOffer<N> extends Match<N> {
  private final RuleList<N> rules;
  private final Schema<N> schema;
  private final N root;
  private final @Nullable Object ctx;
  private final Evaluator<N> evaluator;
  private @Nullable Equality<N> equality;
  private @Nullable MatchState<N> state;
  private int rule;
  private boolean altered;

  SingleOffer(
      RuleList<N> rules, Schema<N> schema, N root, @Nullable Object ctx, Evaluator<N> evaluator) {
    this.rules = rules;
    this.schema = schema;
    this.root = root;
    this.ctx = ctx;
    this.evaluator = evaluator;
  }

  /** Returns the result of the first rule that gives one, or null. It checks no sort. */
  @Nullable N offer(int op) {
    for (Part<N> part : rules.partsFor(op, root)) {
      rule = 0;
      N result;
      try {
        result = part.apply(op, root, ctx, this);
      } catch (Exception | AssertionError | StackOverflowError e) {
        state().extracts(rule);
        throw state().failure(part.table(), root, e);
      }
      if (result != null) {
        return result;
      }
    }
    return null;
  }

  private MatchState<N> state() {
    if (state == null) {
      state = rules.newMatchState(root, ctx, evaluator);
    }
    return state;
  }

  private Equality<N> equality() {
    if (equality == null) {
      equality = new Equality<>(schema);
    }
    return equality;
  }

  @Override
  public boolean tries(int number) {
    rule = number;
    altered = false;
    return true;
  }

  @Override
  public void extracts(int number) {
    rule = number;
  }

  @Override
  public N reuse(N descendant) {
    return descendant;
  }

  @Override
  public void built(int op, boolean asGiven) {
    altered |= !asGiven;
  }

  @Override
  public @Nullable N different(N node, N result) {
    return altered ? ifChanged(node, result) : result;
  }

  @Override
  public boolean equal(@Nullable N a, @Nullable N b) {
    return a == b
        || (a != null
            && b != null
            && (a.getClass() == b.getClass() || !schema.hasFinalClasses())
            && equality().equal(a, b));
  }

  @Override
  public boolean equalLists(List<? extends N> a, List<? extends N> b) {
    return state().equalLists(a, b);
  }

  @Override
  public N rewritten(int mark, N node) {
    return state().rewritten(state().mark(), node);
  }

  @Override
  public <F extends FunctionSet<N>> F functions(FunctionFactory<N, F> factory) {
    return state().functions(factory);
  }

  @Override
  public int hash(@Nullable N node) {
    return state().hash(node);
  }

  @Override
  public Topology<N> topology() {
    return state().topology();
  }

  @Override
  public @Nullable Chain<N> chain(ChainSite<N> site, N top) {
    return state().chain(site, top);
  }

  @Override
  public N join(N model, N left, N right) {
    return state().join(model, left, right);
  }
}
