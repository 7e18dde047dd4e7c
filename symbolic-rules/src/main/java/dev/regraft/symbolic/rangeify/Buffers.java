package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** The result, and each tensor that the plan stores, gets loops of its own. */
@RuleSet(ir = UOp.class, context = FusionPlan.class)
@Patterns(
    """
    stored: Index(tensor, at, gate) if ctx.stores(tensor) ~> Index(ctx.bufferize(tensor), at, gate),
    result: tensor if ctx.isResult(tensor) ~> ctx.bufferize(tensor),
    """)
final class Buffers {
  private Buffers() {}
}
