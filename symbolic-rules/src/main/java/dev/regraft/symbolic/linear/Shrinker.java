package dev.regraft.symbolic.linear;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Search}, and then all rules and further searches on what it finds.
 *
 * <p>The result is taken only if it is still smaller. No rule changes it, so none can lead from it
 * back to the node.
 */
public final class Shrinker {
  private static final int MAX_SEARCHES = 48;

  private final Rewriter<UOp, Object> unconditional;
  private final PatternMatcher<UOp, Object> all;
  private int searches;

  /** A search measures its offers after the first rules. Together they are all the other rules. */
  public Shrinker(PatternMatcher<UOp, Object> unconditional, PatternMatcher<UOp, Object> validity) {
    this.unconditional = Rewriter.of(unconditional);
    this.all =
        unconditional
            .plus(validity)
            .plus(PatternMatcher.of(UOpIr.INSTANCE, "shrink", this::shrink));
  }

  /**
   * An equal expression of fewer operations, or null. When the searches run out, all of them fail,
   * so that an answer never depends on how deep in others it was asked for.
   */
  public @Nullable UOp shrink(UOp node) {
    Window window = Prospects.hasAny(node) ? Window.of(node) : null;
    if (window == null || window.size() == 1 || ++searches > MAX_SEARCHES) {
      return null;
    }
    UOp found = Search.run(window, unconditional);
    UOp result = found == null ? null : window.rewrite(Rewriter.of(all), found);
    return result != null && searches <= MAX_SEARCHES && window.isSmaller(result, window.size())
        ? result
        : null;
  }
}
