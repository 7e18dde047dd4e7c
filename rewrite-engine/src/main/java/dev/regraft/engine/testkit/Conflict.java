package dev.regraft.engine.testkit;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.check.Divergence;

/**
 * Two rules whose order matters, with a small graph that shows it. {@link #toString} describes both
 * results.
 */
public final class Conflict<N> {
  private final Divergence<N> divergence;

  Conflict(Divergence<N> divergence) {
    this.divergence = divergence;
  }

  /** Returns the rule that fires at the root. If both do, it is the one that is tried first. */
  public RuleInfo outer() {
    return divergence.outer();
  }

  /** Returns the other rule. It may be the same one, at a node inside its own pattern. */
  public RuleInfo inner() {
    return divergence.inner();
  }

  /** Returns the graph. */
  public N input() {
    return divergence.input();
  }

  @Override
  public String toString() {
    return "rules %s and %s give different results\n  %s"
        .formatted(outer(), inner(), divergence.details().replace("\n", "\n  "));
  }
}
