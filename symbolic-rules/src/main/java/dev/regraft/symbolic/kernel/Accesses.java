package dev.regraft.symbolic.kernel;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.rangeify.Indices;
import java.util.List;

/** Reads and writes of tensors become loads and stores, which cuts a kernel off from the others. */
@RuleSet(ir = UOp.class, context = Accesses.Site.class)
@Patterns(
    """
    store:     b @ Bufferize { ranges, .. }
                 ~> Store(ctx.buffer(b), ctx.nest().inside(b, flat(b, ranges)), ctx.nest().value(b)),
    atHand:    Index { buffer: b @ Bufferize { .. }, .. } if ctx.nest().members().contains(b)
                 ~> ctx.nest().value(b),
    load:      Index { buffer: b, indices, gate: None }    ~> Load(ctx.buffer(b), flat(b, indices)),
    loadGated: Index { buffer: b, indices, gate: Some(g) } ~> LoadGated(ctx.buffer(b), flat(b, indices), g),
    """)
final class Accesses {
  /** The kernel that is being cut out. */
  record Site(Memory memory, LoopNest nest) {
    UOp buffer(UOp tensor) {
      return memory.of(tensor);
    }
  }

  private Accesses() {}

  static UOp flat(UOp tensor, List<UOp> indices) {
    return Indices.flatten(indices, tensor.dtype().shape());
  }
}
