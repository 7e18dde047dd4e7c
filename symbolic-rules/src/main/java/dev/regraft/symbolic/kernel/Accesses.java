package dev.regraft.symbolic.kernel;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.rangeify.Indices;
import java.util.List;

/** Reads and writes of tensors become loads and stores, which cuts a kernel off from the others. */
@RuleSet(ir = UOp.class, context = Memory.class)
@Patterns(
    """
    store:     b @ Bufferize { compute, ranges } ~> End(Store(ctx.of(b), flat(b, ranges), compute), ranges),
    load:      Index { buffer: b, indices, gate: None }    ~> Load(ctx.of(b), flat(b, indices)),
    loadGated: Index { buffer: b, indices, gate: Some(g) } ~> LoadGated(ctx.of(b), flat(b, indices), g),
    """)
final class Accesses {
  private Accesses() {}

  static UOp flat(UOp tensor, List<UOp> indices) {
    return Indices.flatten(indices, tensor.dtype().shape());
  }
}
