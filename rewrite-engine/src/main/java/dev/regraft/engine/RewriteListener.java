package dev.regraft.engine;

import java.util.List;

/**
 * Hears what a run does, in order and on the thread of the run. What a listener throws ends the run
 * and comes out as it is.
 */
@FunctionalInterface
public interface RewriteListener<N> {
  /** Called for each firing. */
  void fired(Firing<N> firing);

  /** Called before anything else in a run. */
  default void started(Rewriter<N, ?> rewriter, N root) {}

  /**
   * Called in place of {@link #started} in a run with several roots. By default it calls that with
   * the first.
   */
  default void startedAll(Rewriter<N, ?> rewriter, List<N> roots) {
    started(rewriter, roots.get(0));
  }

  /**
   * Called under {@link Rewriter#toleratingLoops} with what the run would otherwise have thrown.
   * The firings around the cycle have been heard, and are now undone.
   */
  default void looped(RewriteLoopException loop) {}

  /** Called when a node is copied because its children changed. No rule is involved. */
  default void rebuilt(N before, N after) {}

  /** Returns whether a run is to time its attempts and call {@link #tried}. Asked once a run. */
  default boolean hearsAttempts() {
    return false;
  }

  /** Called each time that a rule's pattern matched, and before {@link #fired} if it fired. */
  default void tried(Attempt<N> attempt) {}

  /**
   * Called with the rules of pattern functions that are about to be used, if it {@link
   * #hearsAttempts}.
   */
  default void startedFunctions(List<RuleInfo> rules) {}

  /**
   * Like {@link #tried}, for a rule of a pattern function. Such a rule replaces no node, so {@link
   * #fired} is not called for it. The time leaves out that of the functions which the rule asks.
   */
  default void triedInFunction(Attempt<N> attempt) {}

  /**
   * Like {@link #tried}, for a scope rule. Such a rule replaces no node, so {@link #fired} is not
   * called for it.
   */
  default void triedScope(Attempt<N> attempt) {}
}
