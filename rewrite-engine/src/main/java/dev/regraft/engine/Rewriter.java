package dev.regraft.engine;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Values;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A pass: matchers and the options to run them with. It is immutable, so each option returns a new
 * one, and it is thread-safe if its gates and listeners are.
 *
 * @param <C> the context that the rules need; {@code Object} if they need none
 */
public final class Rewriter<N, C extends @Nullable Object> {
  final Settings<N> settings;

  Rewriter(Settings<N> settings) {
    this.settings = settings;
  }

  /** Runs {@code pm} as {@link GraphRewrite#graphRewrite} does. */
  public static <N, C extends @Nullable Object> Rewriter<N, C> of(PatternMatcher<N, C> pm) {
    Rewriter<N, C> rewriter = pm.plainRewriter;
    if (rewriter == null) {
      rewriter = new Rewriter<>(new Settings<>(pm, null));
      pm.plainRewriter = rewriter;
    }
    return rewriter;
  }

  /** Runs both matchers as {@link GraphRewrite#graphRewriteWithBpm} does. */
  public static <N, C extends @Nullable Object> Rewriter<N, C> of(
      PatternMatcher<N, ? super C> pm, PatternMatcher<N, ? super C> bpm) {
    return new Rewriter<>(new Settings<>(requireNonNull(pm, "pm"), requireNonNull(bpm, "bpm")));
  }

  /** Runs {@code bpm} as {@link GraphRewrite#graphRewriteBottomUp} does. */
  public static <N, C extends @Nullable Object> Rewriter<N, C> bottomUp(PatternMatcher<N, C> bpm) {
    return new Rewriter<>(new Settings<>(null, bpm));
  }

  /** Leaves each node that passes {@code gate} as it is, with everything below it. Gates add up. */
  public Rewriter<N, C> gate(Predicate<? super N> gate) {
    requireNonNull(gate, "gate");
    Predicate<? super N> earlier = settings.gate;
    Predicate<N> either = node -> (earlier != null && earlier.test(node)) || gate.test(node);
    return with(copy -> copy.gate = either);
  }

  /** Adds a listener. */
  public Rewriter<N, C> listener(RewriteListener<N> listener) {
    return with(copy -> copy.listeners = Values.concat(settings.listeners, List.of(listener)));
  }

  /** Allows this many firings in a run, in place of the limits that scale with the input. */
  public Rewriter<N, C> maxRewrites(long limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("maxRewrites is negative: " + limit);
    }
    return with(copy -> copy.maxRewrites = limit);
  }

  /** Takes each result as it is, so at most one rule fires for each node of the input. */
  public Rewriter<N, C> singlePass() {
    return with(copy -> copy.singlePass = true);
  }

  /** Makes equal subgraphs one object, in the input and in every result. */
  public Rewriter<N, C> mergingEqual() {
    return with(copy -> copy.mergingEqual = true);
  }

  /** Returns the IR of the rules. */
  public IrType<N> ir() {
    return settings.ir;
  }

  /** Returns the rules of the {@code bpm}, and then those of the {@code pm}. */
  public List<RuleInfo> rules() {
    return settings.matchers().stream().flatMap(matcher -> matcher.rules().stream()).toList();
  }

  /** Lets tests reach the hand-over between the two drivers on small graphs. */
  Rewriter<N, C> recursionDepth(int depth) {
    return with(copy -> copy.recursionDepth = depth);
  }

  private Rewriter<N, C> with(Consumer<Settings<N>> change) {
    Settings<N> copy = settings.copy();
    change.accept(copy);
    return new Rewriter<>(copy);
  }

  /**
   * Rewrites a graph with rules that need no context.
   *
   * @throws IllegalStateException if they do need one
   */
  public N rewrite(N root) {
    return walk(root, noContext()).result();
  }

  /** Rewrites a graph. */
  public N rewrite(N root, C ctx) {
    return walk(root, ctx).result();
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
    Walk<N> walk = walk(root, ctx);

    IdentityHashMap<N, N> becomes = new IdentityHashMap<>();
    for (N node : settings.ir.topologicalOrder(root)) {
      N answer = walk.answerOf(node);
      if (answer != null && answer != node) {
        becomes.put(node, answer);
      }
    }
    return new RewriteResult<>(walk.result(), becomes);
  }

  private Walk<N> walk(N root, @Nullable Object ctx) {
    return Walk.run(settings, requireNonNull(root, "root"), ctx);
  }

  private Object noContext() {
    if ((settings.needs() & RuleTable.CONTEXT) != 0) {
      throw new IllegalStateException("these rules need a context: pass it after the root");
    }
    return Walk.NO_CONTEXT;
  }
}
