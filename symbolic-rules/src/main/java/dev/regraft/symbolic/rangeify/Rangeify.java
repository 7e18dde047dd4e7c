package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Pushes each read of a computed tensor toward the inputs. */
@RuleSet(
    ir = UOp.class,
    context = FusionPlan.class,
    include = {Buffers.class, Elements.class})
final class Rangeify {
  private Rangeify() {}
}
