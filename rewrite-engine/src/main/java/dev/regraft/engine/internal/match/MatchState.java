package dev.regraft.engine.internal.match;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.FunctionSet;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.Topology;
import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.internal.chain.ChainSearches;
import dev.regraft.engine.internal.chain.ExtractorFailure;
import dev.regraft.engine.internal.container.NullChildException;
import dev.regraft.engine.internal.graph.ChildPath;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.FunctionFactory;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.RuleTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Offers nodes to matchers, one at a time. While a rule waits for {@code rewritten(e)}, the offers
 * that work out the answer go through another instance.
 */
public class MatchState<N> extends Match<N> {
  /** Longer lists would cost more to search than their elements cost to look up. */
  public static final int LONGEST_GIVEN_LIST = 8;

  private final MatchContext<N> context;
  private final Schema<N> schema;
  private final ResultLog<N> log;
  private final Work work;
  private @Nullable ChainSearches<N> searches;

  /** Whether {@link #tries} has more to do than to note the rule. */
  private final boolean selective;

  /** The part at work, if offers are selective. */
  private @Nullable Part<N> part;

  private int firstRuleOfPart;
  private int rule;
  private @Nullable Replay<N> replay;

  /** The child that scope rules are being asked about. */
  private @Nullable ChildPath child;

  /** What came out of {@link #rewritten}, for which the rule that asked is not to be named. */
  private @Nullable RuntimeException passingThrough;

  private @Nullable N exhaustedHeapAt;

  /**
   * Prepares for offers.
   *
   * @param selective whether rules may be switched off, read state, or be replayed
   */
  public MatchState(MatchContext<N> context, boolean selective) {
    this.context = context;
    this.selective = selective || context.cancellation() != null;
    schema = context.schema();
    log = context.log();
    work = context.work();
  }

  /** Offers a node in the context of the roots. */
  public final @Nullable N offer(RuleList<N> matcher, int op, N node) {
    return offer(matcher, op, node, context.ctx());
  }

  /** Returns the result of the first rule that gives one, or null. */
  public @Nullable N offer(RuleList<N> matcher, int op, N node, @Nullable Object ctx) {
    for (Part<N> candidate : matcher.partsFor(op, node)) {
      begin(candidate);
      N result;
      try {
        result = candidate.apply(op, node, ctx, this);
      } catch (Exception | AssertionError | StackOverflowError | OutOfMemoryError e) {
        throw failure(candidate.table(), node, e);
      }
      if (result != null) {
        if (schema.hasSeveralSorts()) {
          checkSort(candidate, op, node, result);
        }
        return result;
      }
    }
    return null;
  }

  /** Returns the context that the first of some scope rules gives a child of a node, or null. */
  public @Nullable Object offerChild(
      RuleList<N> scopes, int op, N node, @Nullable Object ctx, ChildPath path) {
    child = path;
    for (Part<N> candidate : scopes.partsFor(op, node)) {
      begin(candidate);
      try {
        Object inner = candidate.contextOf(op, node, ctx, this);
        if (inner != null) {
          return inner;
        }
      } catch (Exception | AssertionError | StackOverflowError | OutOfMemoryError e) {
        throw failure(candidate.table(), node, e);
      }
    }
    return null;
  }

  private void begin(Part<N> next) {
    if (selective) {
      part = next;
    }
    firstRuleOfPart = next.firstRule();
    rule = 0;
  }

  /**
   * Returns a table whose {@code apply} may be called with this object in place of {@link #offer},
   * or null if an offer takes more. What it throws goes to {@link #failure}.
   */
  public @Nullable RuleTable<N, @Nullable Object> prepareDirectCalls(RuleList<N> matcher) {
    Part<N> only = matcher.onlyPart();
    if (only == null || schema.hasSeveralSorts()) {
      return null;
    }
    part = only;
    return only.untypedTable();
  }

  public MatchContext<N> context() {
    return context;
  }

  /** Returns the matcher's number of the rule that is at work, or that gave the last result. */
  public int rule() {
    return firstRuleOfPart + rule;
  }

  /** Returns the rule that was announced last, if offers are selective. */
  RuleInfo ruleAtWork() {
    return requireNonNull(part).table().info(rule);
  }

  /** Returns the node at which an {@link OutOfMemoryError} came out of a rule, if one did. */
  public @Nullable N exhaustedHeapAt() {
    return exhaustedHeapAt;
  }

  /** Sets the record of the next offer, which must be selective. */
  public void replay(Replay<N> next) {
    replay = next;
  }

  /** Returns the exception for what a table threw at a node. Running out of memory is thrown. */
  public RuntimeException failure(RuleTable<N, ?> failed, N node, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError error) {
      exhaustedHeapAt = node;
      throw error;
    } else if (passingThrough != null && thrown == passingThrough) {
      return passingThrough;
    }
    Throwable cause = thrown instanceof ExtractorFailure ? thrown.getCause() : thrown;
    if (cause instanceof RuntimeException named
        && (context.functions().threw(named)
            || Cancellation.explains(context.cancellation(), named))) {
      return named;
    } else if (cause instanceof RewriteLoopException cycle && cycle.rules().isEmpty()) {
      // A cycle in the graph is no fault of the rule that came upon it.
      return cycle;
    }
    if (cause instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    if (cause instanceof NullPointerException) {
      // Matchers read children without the checks that name a field.
      NullChildException named = NullChildException.near(schema.access(), node);
      if (named != null) {
        named.addSuppressed(cause);
        cause = named;
      }
    }
    return RuleFailures.threw(failed.info(rule), schema.print(node), requireNonNull(cause));
  }

  private void checkSort(Part<N> fired, int op, N node, N result) {
    Class<?> sort = schema.sorts().missing(op, result);
    if (sort != null) {
      throw RuleFailures.wrongSort(
          fired.table().info(rule), schema.print(node), schema.print(result), sort);
    }
  }

  @Override
  public boolean tries(int number) {
    rule = number;
    log.begin();
    return !selective || selects(requireNonNull(part), number);
  }

  private boolean selects(Part<N> current, int number) {
    Cancellation.poll(context.cancellation());
    if (current.leftOut().get(number) || (replay != null && !replay.tries())) {
      return false;
    }
    if (current.table().readsState(number)) {
      work.stateWasRead();
    }
    return true;
  }

  @Override
  public void extracts(int number) {
    rule = number;
  }

  @Override
  public void scans(int elements) {
    Cancellation.poll(context.cancellation());
    work.add(elements);
  }

  @Override
  public String childPath() {
    return requireNonNull(child).fields();
  }

  @Override
  public int childIndex(int list) {
    List<Integer> indexes = requireNonNull(child).indexes();
    return list < indexes.size() ? indexes.get(list) : -1;
  }

  @Override
  public N reuse(N descendant) {
    log.reused();
    return descendant;
  }

  @Override
  public void built(int op, boolean asGiven) {
    // A leaf that no rule matches is final, even if it is a singleton.
    log.built(op, asGiven || (schema.isLeaf(op) && !log.isHandled(op)));
  }

  @Override
  public <T extends N> T inner(T built) {
    log.addBuilt(built);
    return built;
  }

  @Override
  public @Nullable N ifChanged(N node, @Nullable N result) {
    return result == null || isUnchanged(result, node) ? null : result;
  }

  boolean isUnchanged(N result, N node) {
    return (result.getClass() == node.getClass() || !schema.hasFinalClasses())
        && context.equality().isUnchanged(result, node);
  }

  @Override
  public @Nullable N different(N node, N result) {
    return log.isAsWritten() ? result : ifChanged(node, result);
  }

  @Override
  public <T extends @Nullable N> T given(T descendant) {
    if (descendant != null) {
      log.addGiven(descendant);
    }
    return descendant;
  }

  @Override
  public void givenAll(List<? extends N> descendants) {
    if (descendants.size() <= LONGEST_GIVEN_LIST) {
      for (N descendant : descendants) {
        given(descendant);
      }
    }
  }

  @Override
  public void givenChildrenOf(N node) {
    IrAccess<N> ir = schema.access();
    int op = ir.op(node);
    int count = ir.childCount(op, node);
    for (int i = 0; count <= LONGEST_GIVEN_LIST && i < count; i++) {
      given(ir.child(op, node, i));
    }
  }

  @Override
  public int mark() {
    return log.mark();
  }

  @Override
  public N rewritten(int mark, N node) {
    requireNonNull(node, "rewritten(...) was given null");
    ResultLog.Outer outer = log.narrow(mark);
    try {
      N answer = replay == null ? null : replay.nextAnswer();
      if (answer == null) {
        answer = context.evaluator().answer(this, node);
      }
      log.restore(outer);
      return answer;
    } catch (RuntimeException e) {
      passingThrough = e;
      throw e;
    }
  }

  @Override
  public <F extends FunctionSet<N>> F functions(FunctionFactory<N, F> factory) {
    return context.functions().get(factory);
  }

  @Override
  public boolean equal(@Nullable N a, @Nullable N b) {
    return a == b
        || (a != null
            && b != null
            && (a.getClass() == b.getClass() || !schema.hasFinalClasses())
            && context.equality().equal(a, b));
  }

  @Override
  public boolean equalLists(List<? extends N> a, List<? extends N> b) {
    boolean equal = a.size() == b.size();
    for (int i = 0; equal && i < a.size(); i++) {
      work.add(1);
      equal = equal(a.get(i), b.get(i));
    }
    return equal;
  }

  @Override
  public int hash(@Nullable N node) {
    return node == null ? -1 : searches().hash(node);
  }

  @Override
  public Topology<N> topology() {
    return requireNonNull(
        context.useGraph(), "the rule table has not declared that it uses the topology");
  }

  @Override
  public @Nullable Chain<N> chain(ChainSite<N> site, N top) {
    Cancellation.poll(context.cancellation());
    ChainSearches<N> all = searches();
    Chain<N> found = all.search(site, top);
    work.add(Work.STEP * all.takeSteps());
    return found;
  }

  private ChainSearches<N> searches() {
    if (searches == null) {
      searches = new ChainSearches<>(schema.access(), this);
    }
    return searches;
  }

  @Override
  public N join(N model, N left, N right) {
    return GivenChildren.join(schema.access(), model, left, right);
  }
}
