package dev.regraft.engine.testkit;

import org.jspecify.annotations.Nullable;

/** What the nodes of an IR mean. */
@FunctionalInterface
public interface RuleEvaluator<N> {
  /**
   * Returns the value of a graph. Where it has none, as after a division by zero, this returns null
   * or an empty {@code Optional}, or throws {@link ArithmeticException}. Any other exception says
   * that the evaluator does not know such a graph.
   *
   * @param variables gives a value for each name that it is asked for
   */
  @Nullable Object evaluate(N root, Environment variables);
}
