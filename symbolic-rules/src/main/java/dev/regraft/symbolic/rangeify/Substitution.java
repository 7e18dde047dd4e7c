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
    counter: r @ Range { .. } if ctx.ranges().contains(r) ~> ctx.values().get(ctx.ranges().indexOf(r)),
    read:    Index { buffer, indices, gate } if ctx.gate().isPresent()
               ~> Index(buffer, indices, Some(Indices.both(gate, ctx.gate().get()))),
    """)
final class Substitution {
  record Arguments(List<UOp> ranges, List<UOp> values, Optional<UOp> gate) {}

  private Substitution() {}
}
