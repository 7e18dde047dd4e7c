package dev.regraft.symbolic.kernel;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** A gated load gives the zeros of padding by itself. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    sameGate:     Where(gate, load @ LoadGated { gate, .. }, @zero) ~> load,
    narrowerGate: Where(c, LoadGated { buffer, index, gate }, @zero) ~> LoadGated(buffer, index, And(c, gate)),
    """)
final class GatedLoads {
  private GatedLoads() {}
}
