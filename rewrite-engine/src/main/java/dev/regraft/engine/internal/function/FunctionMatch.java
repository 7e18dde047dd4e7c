package dev.regraft.engine.internal.function;

import dev.regraft.engine.FunctionSet;
import dev.regraft.engine.Topology;
import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.internal.chain.ChainSearches;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.graph.UseGraph;
import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.FunctionFactory;
import dev.regraft.engine.spi.FunctionTable;
import dev.regraft.engine.spi.Match;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules of functions talk to. One serves all evaluations of an instance, however nested.
 */
class FunctionMatch<N> extends Match<N> {
  static final int NO_RULE = -1;

  /** The rule that is at work. Whoever starts a nested evaluation restores it. */
  int rule = NO_RULE;

  private final FunctionContext<N> context;
  private final Equality<N> equality;
  private @Nullable ChainSearches<N> searches;
  private @Nullable UseGraph<N> useGraph;

  FunctionMatch(FunctionContext<N> context) {
    this.context = context;
    equality = new Equality<>(context.schema);
  }

  /** Returns the value of the first rule that gives one, or null. */
  @Nullable Object offer(FunctionTable<N> table, int op, N node, @Nullable Object[] arguments)
      throws Exception {
    return table.apply(op, node, arguments, this);
  }

  boolean isObserved() {
    return false;
  }

  /** Tells the observer, if there is one, of the offer that has just returned. */
  void report() {}

  @Override
  public boolean tries(int number) {
    Cancellation.poll(context.cancellation);
    rule = number;
    return true;
  }

  @Override
  public void scans(int elements) {
    Cancellation.poll(context.cancellation);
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
  @SuppressWarnings("unchecked") // The rules of an instance can name no other factory than its own.
  public <F extends FunctionSet<N>> F functions(FunctionFactory<N, F> factory) {
    return (F) context.instance;
  }

  @Override
  public boolean equal(@Nullable N a, @Nullable N b) {
    return a == b || (a != null && b != null && equality.equal(a, b));
  }

  @Override
  public boolean equalLists(List<? extends N> a, List<? extends N> b) {
    return equality.equalLists(a, b);
  }

  @Override
  public int hash(@Nullable N node) {
    return node == null ? -1 : searches().hash(node);
  }

  @Override
  public Topology<N> topology() {
    if (useGraph == null) {
      useGraph = new UseGraph<>(context.schema.access(), context.roots);
    }
    return useGraph;
  }

  @Override
  public @Nullable Chain<N> chain(ChainSite<N> site, N top) {
    return searches().searchReentrantly(site, top);
  }

  private ChainSearches<N> searches() {
    if (searches == null) {
      searches = new ChainSearches<>(context.schema.access(), this);
    }
    return searches;
  }

  @Override
  public N join(N model, N left, N right) {
    return GivenChildren.join(context.schema.access(), model, left, right);
  }
}
