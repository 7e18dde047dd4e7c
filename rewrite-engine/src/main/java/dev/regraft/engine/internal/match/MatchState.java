package dev.regraft.engine.internal.match;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RewriteException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.Topology;
import dev.regraft.engine.internal.chain.ChainSearches;
import dev.regraft.engine.internal.chain.ExtractorFailure;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.graph.UseGraph;
import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.RuleTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers nodes to matchers, and holds what the matchers of one run share. */
public class MatchState<N> extends Match<N> {
  private final Schema<N> ir;
  private final @Nullable Object ctx;
  private final Equality<N> equality;
  private final @Nullable UseGraph<N> useGraph;
  private @Nullable ChainSearches<N> searches;

  /** Whether {@link #tries} has more to do than to note the rule. */
  private final boolean selective;

  private @Nullable Part<N> part;

  /** The rule at work, by its table's number, and after a firing by its matcher's. */
  private int rule;

  private boolean reused;

  public MatchState(Schema<N> ir, N root, @Nullable Object ctx, boolean selective, int needs) {
    this.ir = ir;
    this.ctx = ctx;
    this.selective = selective;
    equality = new Equality<>(ir.access());
    useGraph = (needs & RuleTable.TOPOLOGY) != 0 ? new UseGraph<>(ir.access(), root) : null;
  }

  /** Returns the result of the first rule that gives one, or null. */
  public @Nullable N offer(RuleList<N> matcher, int op, N node) {
    for (Part<N> candidate : matcher.partsFor(op, node)) {
      if (selective) {
        part = candidate;
      }
      N result;
      rule = 0;
      try {
        result = candidate.apply(op, node, ctx, this);
      } catch (Exception | AssertionError | StackOverflowError e) {
        throw failure(candidate, node, e);
      }
      if (result != null) {
        if (ir.sorts().areSeveral()) {
          checkSort(candidate, op, node, result);
        }
        rule += candidate.firstRule();
        return result;
      }
    }
    return null;
  }

  /** Returns the matcher's number of the rule that gave the last result. */
  public int firedRule() {
    return rule;
  }

  /** Returns the rule that was announced last, if the run is selective. */
  RuleInfo ruleAtWork() {
    return requireNonNull(part).table().info(rule);
  }

  /** Returns whether the last result came from below the matched node. Ask once a firing. */
  public boolean takeReused() {
    boolean was = reused;
    reused = false;
    return was;
  }

  /** Returns the work that searches of long chains have done since the last call. */
  public long takeChainSteps() {
    return searches == null ? 0 : searches.takeSteps();
  }

  public Equality<N> equality() {
    return equality;
  }

  public void replaced(N before, N after) {
    if (useGraph != null) {
      useGraph.replace(before, after);
    }
  }

  private RewriteException failure(Part<N> failed, N node, Throwable thrown) {
    Throwable cause = thrown instanceof ExtractorFailure ? thrown.getCause() : thrown;
    if (cause instanceof RewriteLoopException cycle && cycle.rules().isEmpty()) {
      // A cycle in the graph is no fault of the rule that came upon it.
      return cycle;
    }
    if (cause instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    return new RuleException(
        failed.table().info(rule), "threw on " + ir.print(node) + ": " + cause, cause);
  }

  private void checkSort(Part<N> fired, int op, N node, N result) {
    Class<?> sort = ir.sorts().missing(op, result);
    if (sort != null) {
      throw new RuleException(
          fired.table().info(rule),
          "replaced %s with %s, which is not of the sort %s"
              .formatted(ir.print(node), ir.print(result), sort.getSimpleName()),
          null);
    }
  }

  @Override
  public boolean tries(int number) {
    rule = number;
    return !selective || !requireNonNull(part).leftOut().get(number);
  }

  @Override
  public void extracts(int number) {
    rule = number;
  }

  @Override
  public N reuse(N descendant) {
    reused = true;
    return descendant;
  }

  @Override
  public boolean equal(@Nullable N a, @Nullable N b) {
    return a == b
        || (a != null
            && b != null
            && (a.getClass() == b.getClass() || !ir.hasFinalClasses())
            && equality.equal(a, b));
  }

  @Override
  public boolean equalLists(List<? extends N> a, List<? extends N> b) {
    boolean equal = a.size() == b.size();
    for (int i = 0; equal && i < a.size(); i++) {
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
    return requireNonNull(useGraph, "the rule table has not declared that it uses the topology");
  }

  @Override
  public @Nullable Chain<N> chain(ChainSite<N> site, N top) {
    return searches().search(site, top);
  }

  private ChainSearches<N> searches() {
    if (searches == null) {
      searches = new ChainSearches<>(ir.access(), this);
    }
    return searches;
  }

  @Override
  public N join(N model, N left, N right) {
    return GivenChildren.join(ir.access(), model, left, right);
  }
}
