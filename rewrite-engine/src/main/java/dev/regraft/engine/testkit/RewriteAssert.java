package dev.regraft.engine.testkit;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.internal.check.RecordedRun;
import org.jspecify.annotations.Nullable;

/**
 * Assertions about one run: {@code assertRewrite(pm, input).gives(expected).fires("addZero")}. A
 * failure is an {@link AssertionError} that lists the steps taken.
 */
public final class RewriteAssert<N> {
  private final RecordedRun<N> run;

  private RewriteAssert(RecordedRun<N> run) {
    this.run = run;
  }

  /** Rewrites {@code input} with rules that need no context. */
  public static <N> RewriteAssert<N> assertRewrite(PatternMatcher<N, Object> pm, N input) {
    return assertRewrite(Rewriter.of(pm), input);
  }

  /** Rewrites {@code input} with a context. */
  public static <N, C extends @Nullable Object> RewriteAssert<N> assertRewrite(
      PatternMatcher<N, C> pm, N input, C ctx) {
    return assertRewrite(Rewriter.of(pm), input, ctx);
  }

  /** Runs a pass that needs no context. */
  public static <N> RewriteAssert<N> assertRewrite(Rewriter<N, Object> rewriter, N input) {
    return new RewriteAssert<>(
        new RecordedRun<>(rewriter, input, new Object(), observed -> observed.rewrite(input)));
  }

  /** Runs a pass with a context. */
  public static <N, C extends @Nullable Object> RewriteAssert<N> assertRewrite(
      Rewriter<N, C> rewriter, N input, C ctx) {
    return new RewriteAssert<>(
        new RecordedRun<>(rewriter, input, ctx, observed -> observed.rewrite(input, ctx)));
  }

  /** Asserts that the result equals {@code expected} in structure. */
  public RewriteAssert<N> gives(N expected) {
    if (!run.gave(requireNonNull(expected, "expected"))) {
      throw run.wrongResult(expected);
    }
    return this;
  }

  /**
   * Asserts that a rule fired at least once. A failure tells where it came closest.
   *
   * @throws IllegalArgumentException if no rule has this name
   */
  public RewriteAssert<N> fires(String rule) {
    if (!run.fired(rule)) {
      throw run.failure("expected: " + rule + " fires", "\n" + run.closestAttempt(rule));
    }
    return this;
  }

  /**
   * Asserts that a rule never fired.
   *
   * @throws IllegalArgumentException if no rule has this name
   */
  public RewriteAssert<N> doesNotFire(String rule) {
    if (run.fired(rule)) {
      throw run.failure("expected: " + rule + " does not fire", "");
    }
    return this;
  }

  /** Asserts that no rule fired. */
  public RewriteAssert<N> firesNothing() {
    if (run.firedAny()) {
      throw run.failure("expected: no rule fires", "");
    }
    return this;
  }

  /** Returns the rewritten graph. */
  public N result() {
    return run.result();
  }
}
