package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.Optional;

/** Moves the body of a loop to one of its points. It runs in a single pass. */
@RuleSet(ir = UOp.class, context = Substitution.Arguments.class)
@Patterns(
    """
    counter: r @ Range { .. } let i = ctx.ranges().indexOf(r) if i >= 0 ~> ctx.values().get(i),
    read:    read @ Index { gate, .. } if ctx.gate().isPresent()
               ~> Index { gate: Some(Indices.both(gate, ctx.gate().get())), ..read },
    """)
final class Substitution {
  record Arguments(List<UOp> ranges, List<UOp> values, Optional<UOp> gate) {}

  private Substitution() {}
}
