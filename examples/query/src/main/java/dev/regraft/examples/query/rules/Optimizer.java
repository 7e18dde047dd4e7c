package dev.regraft.examples.query.rules;

import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.examples.query.ir.Node;
import dev.regraft.examples.query.ir.Plan;
import dev.regraft.examples.query.rules.Conditions.Use;

/**
 * Runs all the rules to a fixed point. A plan that gives rows gives the same rows afterwards. As in
 * SQL, one that divides by zero may stop doing so, if a filter now drops that row first.
 */
public final class Optimizer {
  private static final Rewriter<Node, Use> PASS =
      Rewriter.of(
          ConditionsMatcher.INSTANCE.plus(FoldingMatcher.INSTANCE).plus(PushdownMatcher.INSTANCE));

  private Optimizer() {}

  public static Plan optimize(Plan plan, RewriteListener<Node> listener) {
    return (Plan) PASS.listener(listener).rewrite(plan, Use.VALUE);
  }
}
