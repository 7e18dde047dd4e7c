package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Buffers that cost nothing to do without. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    pattern inMemory = Var { .. } | Bufferize { .. } | Contiguous(Bufferize { .. }),

    constantBuffer: Index { buffer: Bufferize { compute: c @ Const(_), .. }, .. } ~> c,
    ownElement:     Index(Bufferize { compute, ranges }, ranges @ [.., Range { .. }, ..], None)
                      if !Bodies.reduces(compute) ~> compute,
    exactCopy:      copy @ Bufferize { compute: Index(src @ @inMemory, ranges, None), ranges }
                      if src.dtype() == copy.dtype() ~> src,
    """)
final class BufferFolding {
  private BufferFolding() {}
}
