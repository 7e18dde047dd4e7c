package dev.regraft.symbolic.tensor;

import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.rangeify.FusionPlan;

/**
 * The context of {@link Lowering#applyRangeifyPatterns}: which tensors of one graph get loops of
 * their own. It is not thread-safe.
 */
public final class RangeifyContext extends FusionPlan {
  private RangeifyContext(UOp result) {
    super(result);
  }

  /**
   * Analyses the graph that is about to be rewritten.
   *
   * @throws IllegalArgumentException if the result is not a tensor, an operation cannot be lowered,
   *     or a tensor has more than 2<sup>40</sup> elements
   */
  public static RangeifyContext of(UOp result) {
    return new RangeifyContext(result);
  }
}
