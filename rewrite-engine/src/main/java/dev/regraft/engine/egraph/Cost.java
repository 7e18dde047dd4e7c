package dev.regraft.engine.egraph;

import dev.regraft.engine.IrType;

/**
 * The cost of a term, from its top node and the costs of its children. It must be pure, never less
 * than zero or than the cost of a child, and must not fall when that of a child rises.
 */
@FunctionalInterface
public interface Cost<N> {
  /**
   * Returns the cost of the whole term, which may be infinite.
   *
   * @param node a real node, whose children are the cheapest terms that equal them
   * @param children the costs of those, in the order of {@link IrType#children}
   */
  double of(N node, double[] children);
}
