package dev.regraft.engine;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.run.Run;
import dev.regraft.engine.internal.run.RunObserver;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.internal.run.RunOptionsHandle;
import dev.regraft.engine.internal.trace.LogSetup;
import dev.regraft.engine.spi.Values;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A pass: matchers and the options to run them with. It is immutable, so each option returns a new
 * one, and it is thread-safe if its gates and listeners are.
 *
 * @param <C> the context that the rules need; {@code Object} if they need none
 */
@SuppressWarnings("exports") // The superclass has no members that users can see.
public final class Rewriter<N, C extends @Nullable Object> extends RunOptionsHandle<N> {
  /** What rules that declare no context are given. */
  static final Object NO_CONTEXT = new Object();

  private final IrType<N> ir;
  private final List<RewriteListener<N>> listeners;

  private Rewriter(IrType<N> ir, RunOptions<N> options, List<RewriteListener<N>> listeners) {
    super(options, new Observers<>(listeners));
    this.ir = ir;
    this.listeners = listeners;
  }

  /** Runs {@code pm} as {@link GraphRewrite#graphRewrite} does. */
  public static <N, C extends @Nullable Object> Rewriter<N, C> of(PatternMatcher<N, C> pm) {
    Rewriter<N, C> rewriter = pm.plainRewriter;
    if (rewriter == null) {
      rewriter = new Rewriter<>(pm.ir(), new RunOptions<>(RuleList.of(pm), null), List.of());
      pm.plainRewriter = rewriter;
    }
    return rewriter;
  }

  /** Runs both matchers as {@link GraphRewrite#graphRewriteWithBpm} does. */
  public static <N, C extends @Nullable Object> Rewriter<N, C> of(
      PatternMatcher<N, ? super C> pm, PatternMatcher<N, ? super C> bpm) {
    requireNonNull(pm, "pm").requireSameIr(requireNonNull(bpm, "bpm"));
    return new Rewriter<>(pm.ir(), new RunOptions<>(RuleList.of(pm), RuleList.of(bpm)), List.of());
  }

  /** Runs {@code bpm} as {@link GraphRewrite#graphRewriteBottomUp} does. */
  public static <N, C extends @Nullable Object> Rewriter<N, C> bottomUp(PatternMatcher<N, C> bpm) {
    requireNonNull(bpm, "bpm");
    return new Rewriter<>(bpm.ir(), new RunOptions<>(null, RuleList.of(bpm)), List.of());
  }

  /** Leaves each node that passes {@code gate} as it is, with everything below it. Gates add up. */
  public Rewriter<N, C> gate(Predicate<? super N> gate) {
    return with(options().withGate(requireNonNull(gate, "gate")));
  }

  /** Adds a listener. */
  public Rewriter<N, C> listener(RewriteListener<N> listener) {
    return new Rewriter<>(ir, options(), Values.concat(listeners, List.of(listener)));
  }

  /** Allows this many firings in a run, in place of the limits that scale with the input. */
  public Rewriter<N, C> maxRewrites(long limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("maxRewrites is negative: " + limit);
    }
    return with(options().withMaxRewrites(limit));
  }

  /** Takes each result as it is, so at most one rule fires for each node of the input. */
  public Rewriter<N, C> singlePass() {
    return with(options().withSinglePass());
  }

  /** Makes equal subgraphs one object, in the input and in every result. */
  public Rewriter<N, C> mergingEqual() {
    return with(options().withMergingEqual());
  }

  /**
   * Lets no rule fire after this many firings, and gives the graph as it is then, even in the midst
   * of a loop. Scope rules do not count.
   */
  public Rewriter<N, C> stopAfter(long firings) {
    if (firings < 0) {
      throw new IllegalArgumentException("stopAfter is negative: " + firings);
    }
    return with(options().withFuel(firings));
  }

  /**
   * Leaves a node whose rules loop as it entered the cycle, tells {@link RewriteListener#looped},
   * and finishes the rest of the graph.
   */
  public Rewriter<N, C> toleratingLoops() {
    return with(options().withToleratedLoops());
  }

  /**
   * Ends a run with a {@link RewriteCancelledException} once {@code condition} holds. It is asked
   * at each node, each attempt of a rule and within searches, so keep it cheap. Conditions add up.
   */
  public Rewriter<N, C> cancelIf(BooleanSupplier condition) {
    return with(options().withCancelIf(requireNonNull(condition, "condition")));
  }

  /** Returns the IR of the rules. */
  public IrType<N> ir() {
    return ir;
  }

  /**
   * Returns the rules of the {@code bpm}, then those of the {@code pm}, and last their scope rules.
   */
  public List<RuleInfo> rules() {
    return options().allRules().stream().map(CompiledRule::info).toList();
  }

  /** Lets tests reach the hand-over between the two drivers on small graphs. */
  Rewriter<N, C> recursionDepth(int depth) {
    return with(options().withRecursionDepth(depth));
  }

  private RunOptions<N> options() {
    return RunOptions.of(this);
  }

  private Rewriter<N, C> with(RunOptions<N> options) {
    return new Rewriter<>(ir, options, listeners);
  }

  /**
   * Rewrites a graph with rules that need no context.
   *
   * @throws IllegalStateException if they do need one
   */
  public N rewrite(N root) {
    return run(root, noContext()).results().get(0);
  }

  /** Rewrites a graph. */
  public N rewrite(N root, C ctx) {
    return run(root, ctx).results().get(0);
  }

  /**
   * Rewrites several graphs in one run, so that what they share is visited once and stays shared,
   * and uses are counted in all of them. The answers are in the order of the roots.
   *
   * @throws IllegalStateException if the rules need a context
   */
  public List<N> rewriteAll(List<? extends N> roots) {
    return all(roots, noContext());
  }

  /** Like {@link #rewriteAll(List)}, with a context. */
  public List<N> rewriteAll(List<? extends N> roots, C ctx) {
    return all(roots, ctx);
  }

  private List<N> all(List<? extends N> roots, @Nullable Object ctx) {
    roots.forEach(root -> requireNonNull(root, "a root is null"));
    return roots.isEmpty() ? List.of() : runAll(List.copyOf(roots), ctx).results();
  }

  /** Like {@link #rewrite(Object)}, and tells what became of each node. */
  public RewriteResult<N> rewriteWithMap(N root) {
    return mapped(root, noContext());
  }

  /** Like {@link #rewrite(Object, Object)}, and tells what became of each node. */
  public RewriteResult<N> rewriteWithMap(N root, C ctx) {
    return mapped(root, ctx);
  }

  private RewriteResult<N> mapped(N root, @Nullable Object ctx) {
    Run<N> run = run(root, ctx);

    IdentityHashMap<N, N> becomes = new IdentityHashMap<>();
    for (N node : ir.topologicalOrder(root)) {
      N answer = run.answerOf(node);
      if (answer != null && answer != node) {
        becomes.put(node, answer);
      }
    }
    return new RewriteResult<>(run.results().get(0), becomes);
  }

  private Run<N> run(N root, @Nullable Object ctx) {
    return runAll(List.of(requireNonNull(root, "root")), ctx);
  }

  private Run<N> runAll(List<N> roots, @Nullable Object ctx) {
    return Run.finished(options(), roots, ctx, RunOptions.observerOf(this));
  }

  /** It is a class, since the first lambda of a process is slow to link. */
  private record Observers<N>(List<RewriteListener<N>> listeners)
      implements Function<RunOptionsHandle<N>, @Nullable RunObserver<N>> {
    @Override
    public @Nullable RunObserver<N> apply(RunOptionsHandle<N> rewriter) {
      // A run that nobody can hear loads no class for listeners.
      return LogSetup.EXISTS || !listeners.isEmpty()
          ? Listeners.of((Rewriter<N, ?>) rewriter, listeners)
          : null;
    }
  }

  private Object noContext() {
    if (options().needsContext()) {
      throw new IllegalStateException("these rules need a context: pass it after the root");
    }
    return NO_CONTEXT;
  }
}
