package dev.regraft.examples.calcite;

import dev.regraft.engine.Rewriter;
import org.apache.calcite.rel.RelNode;

/** One pass over a plan, its conditions, and the plans of their subqueries. */
public final class Optimizer {
  static final Rewriter<Object, Object> PASS =
      Rewriter.of(SimplifyMatcher.INSTANCE.plus(PlansMatcher.INSTANCE), NormalizeMatcher.INSTANCE)
          .mergingEqual();

  private Optimizer() {}

  /** Returns a plan with the same row type, rows and errors. */
  public static RelNode optimize(RelNode plan) {
    return (RelNode) PASS.rewrite(plan);
  }
}
