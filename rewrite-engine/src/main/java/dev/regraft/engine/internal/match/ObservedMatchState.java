package dev.regraft.engine.internal.match;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.Attempt.Outcome;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.ChildPath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times and reports every attempt. A run that nobody asks this of never loads the class. */
public final class ObservedMatchState<N> extends MatchState<N> {

  private final Consumer<Trial<N>> observer;

  /** Held back until the matcher returns, so that a rule is not blamed for its observer. */
  private final List<Trial<N>> ended = new ArrayList<>();

  private @Nullable N offered;
  private boolean isOfferedToScopeRules;

  /** How the attempt under way ends if nothing more is heard of it. */
  private @Nullable Outcome pending;

  private @Nullable RuleInfo pendingRule;
  private int pendingNumber;
  private long start;

  private ObservedMatchState(MatchContext<N> context, Consumer<Trial<N>> observer) {
    super(context, true);
    this.observer = observer;
  }

  // With this return type, the verifier does not load the class on behalf of the caller.
  public static <N> MatchState<N> of(MatchContext<N> context, Consumer<Trial<N>> observer) {
    return new ObservedMatchState<>(context, observer);
  }

  @Override
  public @Nullable N offer(RuleList<N> matcher, int op, N node, @Nullable Object ctx) {
    begin(node, /* toScopeRules= */ false);
    return reported(super.offer(matcher, op, node, ctx));
  }

  @Override
  public @Nullable Object offerChild(
      RuleList<N> scopes, int op, N node, @Nullable Object ctx, ChildPath path) {
    begin(node, /* toScopeRules= */ true);
    return reported(super.offerChild(scopes, op, node, ctx, path));
  }

  private void begin(N node, boolean toScopeRules) {
    offered = node;
    isOfferedToScopeRules = toScopeRules;
    // An attempt that was abandoned at a rewritten(e) is reported when it is made again.
    pending = null;
  }

  private <T> @Nullable T reported(@Nullable T result) {
    end(result == null ? pending : Outcome.FIRED);
    ended.forEach(observer);
    ended.clear();
    return result;
  }

  @Override
  public boolean tries(int number) {
    end(pending);
    if (!super.tries(number)) {
      return false;
    }
    pendingRule = ruleAtWork();
    pendingNumber = number;
    pending = Outcome.DECLINED;
    start = System.nanoTime();
    return true;
  }

  @Override
  public boolean guard(boolean holds) {
    if (holds) {
      pending = Outcome.DECLINED;
    } else {
      end(Outcome.GUARD_FAILED);
    }
    return holds;
  }

  @Override
  public void extracts(int number) {
    // A body runs the extractors whose values only it needs.
    if (number != pendingNumber) {
      end(pending);
    }
    super.extracts(number);
  }

  @Override
  public boolean equal(@Nullable N a, @Nullable N b) {
    // Matchers of 0.1.0 compare their results by themselves.
    return noted(super.equal(a, b), b);
  }

  @Override
  boolean isUnchanged(N result, N node) {
    return noted(super.isUnchanged(result, node), node);
  }

  private boolean noted(boolean equal, @Nullable N other) {
    if (equal && other == offered && pending != null) {
      pending = Outcome.UNCHANGED;
    }
    return equal;
  }

  private void end(@Nullable Outcome outcome) {
    if (outcome != null && pending != null) {
      long nanos = System.nanoTime() - start;
      ended.add(
          new Trial<>(
              requireNonNull(pendingRule),
              requireNonNull(offered),
              outcome,
              nanos,
              isOfferedToScopeRules));
      pending = null;
    }
  }
}
