package dev.regraft.engine.egraph;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.ContradictionException;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteCancelledException;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.internal.egraph.Program;
import dev.regraft.engine.internal.egraph.Runner;
import dev.regraft.engine.internal.egraph.Settings;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.run.RunOptions;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rules and the options to saturate with them. It is immutable, so each option returns a new one,
 * and it is thread-safe if what it is given is.
 *
 * <p>Every rule is applied wherever it matches, in no order, and its result is taken to equal the
 * term that it matched. So each rule must be right on its own.
 *
 * @param <C> the context that the rules need; {@code Object} if they need none
 */
public final class Saturator<N, C extends @Nullable Object> {
  private static final Object NO_CONTEXT = new Object();

  private final Program<N> program;
  private final Settings<N> settings;

  /** The same rules as a pass, which is never run. It holds the listeners, and is shown to them. */
  private final Rewriter<N, C> pass;

  private final @Nullable Rewriter<N, ? super C> seed;

  private Saturator(
      Program<N> program,
      Settings<N> settings,
      Rewriter<N, C> pass,
      @Nullable Rewriter<N, ? super C> seed) {
    this.program = program;
    this.settings = settings;
    this.pass = pass;
    this.seed = seed;
  }

  /**
   * Saturates with these rules.
   *
   * @throws IllegalArgumentException if any of them counts uses or opens a scope
   */
  public static <N, C extends @Nullable Object> Saturator<N, C> of(PatternMatcher<N, C> rules) {
    Program<N> program = new Program<>(requireNonNull(rules, "rules").ir(), RuleList.of(rules));
    return new Saturator<>(program, Settings.defaults(), Rewriter.of(rules), null);
  }

  /** Chooses terms by this cost, in place of their size as a tree. */
  public Saturator<N, C> cost(Cost<? super N> cost) {
    return with(settings.withCost(requireNonNull(cost, "cost")));
  }

  /** Applies every match in every iteration. Otherwise a rule that explodes is held back. */
  public Saturator<N, C> withoutBackoff() {
    return with(settings.withoutBackoff());
  }

  /** Allows this many iterations, in place of 1,000. */
  public Saturator<N, C> maxIterations(int limit) {
    return with(settings.withMaxIterations(requireNotNegative(limit, "maxIterations")));
  }

  /**
   * Adds no e-node to this many. The default is those of the input, and 100,000 or half as many
   * again, whichever is more. A long list or a large attribute counts as several.
   */
  public Saturator<N, C> maxNodes(int limit) {
    return with(settings.withMaxNodes(requireNotNegative(limit, "maxNodes")));
  }

  /**
   * Applies no rule after this time, in place of 5 seconds and 5 microseconds for each node of the
   * input. Extracting the answer comes on top.
   */
  public Saturator<N, C> timeout(Duration limit) {
    if (requireNonNull(limit, "limit").isNegative()) {
      throw new IllegalArgumentException("timeout is negative: " + limit);
    }
    return with(settings.withTimeout(limit));
  }

  /**
   * Ends a run with a {@link RewriteCancelledException} once the condition holds. It is polled
   * often, so it should be cheap. Conditions add up.
   */
  public Saturator<N, C> cancelIf(BooleanSupplier condition) {
    return with(settings.withCancellation(requireNonNull(condition, "condition")));
  }

  /** Adds a listener. A rule fires when its result joins a class that it was not in. */
  public Saturator<N, C> listener(RewriteListener<N> listener) {
    return new Saturator<>(program, settings, pass.listener(listener), seed);
  }

  /**
   * Starts from the input and from what a greedy pass makes of it, so the answer costs no more than
   * either. The pass runs under its own limits. {@link #prove} does not use it.
   */
  public Saturator<N, C> seed(Rewriter<N, ? super C> greedy) {
    if (requireNonNull(greedy, "greedy").ir() != pass.ir()) {
      throw new IllegalArgumentException("the seed describes its nodes with another IR");
    }
    return new Saturator<>(program, settings, pass, greedy);
  }

  /**
   * Declares that no two different leaves which pass this test have the same value, as with
   * constants. A run in which two of them meet throws a {@link ContradictionException}. The check
   * keeps a record of every union, and so makes a run slower.
   */
  public Saturator<N, C> distinct(Predicate<? super N> leaves) {
    return with(settings.withDistinct(requireNonNull(leaves, "leaves")));
  }

  private Saturator<N, C> with(Settings<N> other) {
    return new Saturator<>(program, other, pass, seed);
  }

  private static int requireNotNegative(int limit, String option) {
    if (limit < 0) {
      throw new IllegalArgumentException(option + " is negative: " + limit);
    }
    return limit;
  }

  /**
   * Returns the {@link Saturation#best} term, with rules that need no context.
   *
   * @throws IllegalStateException if they do need one
   */
  public N optimize(N root) {
    return run(root).best();
  }

  /** Returns the {@link Saturation#best} term. */
  public N optimize(N root, C ctx) {
    return run(root, ctx).best();
  }

  /** Like {@link #optimize(Object)}, and tells more about the run. */
  public Saturation<N> run(N root) {
    requireNonNull(root, "root");
    return saturate(root, noContext(), seed == null ? null : () -> cancellable(seed).rewrite(root));
  }

  /** Like {@link #optimize(Object, Object)}, and tells more about the run. */
  public Saturation<N> run(N root, C ctx) {
    requireNonNull(root, "root");
    return saturate(root, ctx, seed == null ? null : () -> cancellable(seed).rewrite(root, ctx));
  }

  /** Saturates from both terms until they meet, with rules that need no context. */
  public Proof<N> prove(N a, N b) {
    return search(a, b, noContext());
  }

  /** Saturates from both terms until they meet. */
  public Proof<N> prove(N a, N b, C ctx) {
    return search(a, b, ctx);
  }

  private <D extends @Nullable Object> Rewriter<N, D> cancellable(Rewriter<N, D> greedy) {
    return greedy.cancelIf(settings.isCancelled());
  }

  private Saturation<N> saturate(N root, @Nullable Object ctx, @Nullable Supplier<N> greedy) {
    return new Saturation<>(
        Runner.optimize(program, settings, ctx, RunOptions.observerOf(pass), root, greedy));
  }

  private Proof<N> search(N a, N b, @Nullable Object ctx) {
    Runner.Meeting<N> meeting =
        Runner.prove(
            program,
            settings,
            ctx,
            RunOptions.observerOf(pass),
            requireNonNull(a, "a"),
            requireNonNull(b, "b"));
    return new Proof<>(pass.ir(), a, meeting.stopReason(), meeting.steps());
  }

  private Object noContext() {
    if (program.needsContext()) {
      throw new IllegalStateException("these rules need a context: pass it as the last argument");
    }
    return NO_CONTEXT;
  }
}
