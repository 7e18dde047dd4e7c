package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Loops that run once or never, and branches that are decided. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    singleIteration:   Range { end: end @ Const(1), .. } ~> end.constLike(0),

    emptyReduce:       Reduce { src, ranges: [.., Range { end, .. }, ..], op } if end.vmax() <= 0
                         ~> Const(op.identity(src.dtype()), dtype: src.dtype()),
    dropReduceRange:   r @ Reduce { ranges: [a.., Const(_), b..], .. } ~> Reduce { ranges: [a.., b..], ..r },
    reduceOverNothing: Reduce { src, ranges: [], .. } ~> src,

    emptyLoop:         End { ranges: [.., Range { end, .. }, ..], .. } if end.vmax() <= 0 ~> Sink([]),
    dropEndRange:      End(body, [a.., Const(_), b..]) ~> End(body, [a.., b..]),
    endOfNothing:      End(body, []) if body.dtype() == DType.VOID ~> body,
    """)
final class DeadRanges {
  private DeadRanges() {}
}
