package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.Stage;
import dev.regraft.engine.internal.match.MatchContext;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.run.RunObserver;
import org.jspecify.annotations.Nullable;

/**
 * Offers a real term to one rule, and takes its result for every way in which the pattern matches.
 *
 * <p>A matcher stops at its first result. Where it asks whether a result is a change, this takes
 * the result and says no, so that the matcher goes on. Any other result ends the offer, which is
 * then made again with the attempts so far switched off.
 */
final class AllResults<N> extends MatchState<N> {
  /** Where the results go. */
  interface Sink<N> {
    /** Takes a result, and returns whether it was news. */
    boolean take(N result);

    /** Called once the listeners have heard of a result. It may throw to end the offer. */
    void taken();
  }

  private final Budget budget;
  private final @Nullable RunObserver<N> observer;
  private final boolean reportsAttempts;

  /** The offer under way. */
  private @Nullable Offer offer;

  private final class Offer {
    final RuleInfo rule;
    final N term;
    final Sink<N> sink;
    int attempts;
    int attemptsToSkip;

    /** Whether an attempt has begun, and has not been reported. */
    boolean isOpen;

    long start;

    /** What the engine or a listener threw below the matcher, which is no fault of the rule. */
    @Nullable RuntimeException passing;

    Offer(RuleInfo rule, N term, Sink<N> sink) {
      this.rule = rule;
      this.term = term;
      this.sink = sink;
    }

    void take(N result) {
      long nanos = elapsed();
      isOpen = false;
      try {
        boolean isNews = sink.take(result);
        report(isNews ? Attempt.Outcome.FIRED : Attempt.Outcome.UNCHANGED, nanos);
        if (isNews && observer != null) {
          observer.fired(rule, Stage.AFTER_CHILDREN, term, result);
        }
        sink.taken();
      } catch (RuntimeException e) {
        passing = e;
        throw e;
      }
    }

    void end(Attempt.Outcome outcome) {
      if (isOpen) {
        isOpen = false;
        report(outcome, elapsed());
      }
    }

    private long elapsed() {
      return reportsAttempts ? System.nanoTime() - start : 0;
    }

    private void report(Attempt.Outcome outcome, long nanos) {
      if (observer != null && reportsAttempts) {
        observer.tried(new Trial<>(rule, term, outcome, nanos, false));
      }
    }
  }

  AllResults(MatchContext<N> context, Budget budget, @Nullable RunObserver<N> observer) {
    super(context, true);
    this.budget = budget;
    this.observer = observer;
    reportsAttempts = observer != null && observer.hearsAttempts();
  }

  void offerAll(Program.Rule<N> rule, N term, Sink<N> sink) {
    Offer current = new Offer(rule.info(), term, sink);
    offer = current;
    int op = context().schema().access().op(term);
    try {
      for (N result = offer(rule.alone(), op, term); result != null; ) {
        current.take(result);
        current.attemptsToSkip = current.attempts;
        current.attempts = 0;
        result = rule.hasOneWay() ? null : offer(rule.alone(), op, term);
      }
      current.end(Attempt.Outcome.DECLINED);
    } catch (RuleException e) {
      if (e.getCause() instanceof RuntimeException cause
          && (cause == current.passing
              || cause instanceof Stop
              || (observer != null && observer.threw(cause)))) {
        throw cause;
      }
      throw e;
    }
  }

  @Override
  public boolean tries(int number) {
    Offer current = requireNonNull(offer);
    if (!super.tries(number) || ++current.attempts <= current.attemptsToSkip) {
      return false;
    }
    current.end(Attempt.Outcome.DECLINED);
    budget.spend(Budget.USER_CODE);
    current.isOpen = true;
    current.start = reportsAttempts ? System.nanoTime() : 0;
    return true;
  }

  @Override
  public boolean guard(boolean holds) {
    if (!holds) {
      requireNonNull(offer).end(Attempt.Outcome.GUARD_FAILED);
    }
    return holds;
  }

  @Override
  public @Nullable N ifChanged(N node, @Nullable N result) {
    if (result != null) {
      requireNonNull(offer).take(result);
    }
    return null;
  }

  @Override
  public @Nullable N different(N node, N result) {
    return ifChanged(node, result);
  }
}
