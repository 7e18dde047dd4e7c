package dev.regraft.engine;

import org.jspecify.annotations.Nullable;

/**
 * Rewrites a graph until no rule applies. {@link Rewriter} has the same modes with options.
 *
 * <p>Untouched subgraphs come back as the same objects, and what was shared stays shared. Each
 * method throws a {@link RewriteException} if a rule fails or the rules do not stop.
 */
public final class GraphRewrite {
  private GraphRewrite() {}

  /** Offers each node to {@code pm} after its children, so the rules see final children. */
  public static <N> N graphRewrite(PatternMatcher<N, Object> pm, N root) {
    return graphRewrite(pm, root, Rewriter.NO_CONTEXT);
  }

  /** Like {@link #graphRewrite(PatternMatcher, Object)}, with a context. */
  public static <N, C extends @Nullable Object> N graphRewrite(
      PatternMatcher<N, C> pm, N root, C ctx) {
    return Rewriter.of(pm).rewrite(root, ctx);
  }

  /**
   * Offers each node to {@code bpm} before its children, so the rules see the original children. A
   * node whose children then change is offered again.
   */
  public static <N> N graphRewriteBottomUp(PatternMatcher<N, Object> bpm, N root) {
    return graphRewriteBottomUp(bpm, root, Rewriter.NO_CONTEXT);
  }

  /** Like {@link #graphRewriteBottomUp(PatternMatcher, Object)}, with a context. */
  public static <N, C extends @Nullable Object> N graphRewriteBottomUp(
      PatternMatcher<N, C> bpm, N root, C ctx) {
    return Rewriter.bottomUp(bpm).rewrite(root, ctx);
  }

  /** Offers each node to {@code bpm} before its children, and to {@code pm} after them. */
  public static <N> N graphRewriteWithBpm(
      PatternMatcher<N, Object> pm, PatternMatcher<N, Object> bpm, N root) {
    return graphRewriteWithBpm(pm, bpm, root, Rewriter.NO_CONTEXT);
  }

  /** Like {@link #graphRewriteWithBpm(PatternMatcher, PatternMatcher, Object)}, with a context. */
  public static <N, C extends @Nullable Object> N graphRewriteWithBpm(
      PatternMatcher<N, ? super C> pm, PatternMatcher<N, ? super C> bpm, N root, C ctx) {
    return Rewriter.<N, C>of(pm, bpm).rewrite(root, ctx);
  }

  /** Like {@link #graphRewrite(PatternMatcher, Object)}, and tells what became of each node. */
  public static <N> RewriteResult<N> graphRewriteWithMap(PatternMatcher<N, Object> pm, N root) {
    return graphRewriteWithMap(pm, root, Rewriter.NO_CONTEXT);
  }

  /** Like {@link #graphRewriteWithMap(PatternMatcher, Object)}, with a context. */
  public static <N, C extends @Nullable Object> RewriteResult<N> graphRewriteWithMap(
      PatternMatcher<N, C> pm, N root, C ctx) {
    return Rewriter.of(pm).rewriteWithMap(root, ctx);
  }
}
