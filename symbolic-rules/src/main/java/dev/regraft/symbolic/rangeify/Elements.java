package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.AxisKind;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.ReduceOp;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An element of a computed tensor, from the elements of its operands. */
@RuleSet(ir = UOp.class, context = FusionPlan.class)
@Patterns(
    """
    constant:    Index { buffer: c @ Const(value), .. } ~> Const(value, dtype: c.dtype().element()),
    contiguous:  Index(Contiguous(src @ !Bufferize { .. }), at, gate) ~> ctx.element(src, at, gate),
    elementwise: Index(node, at, gate) if dev.regraft.symbolic.rules.Elementwise.test(node)
                   ~> dev.regraft.symbolic.rules.Elementwise.rebuild(
                        node, [ctx.element(x, at, gate) for x in node.sources()]),
    """)
final class Elements {
  private Elements() {}

  /** Behind a closed gate the loop does not run, so padding never repeats a reduction. */
  @Rule("Index(node @ ReduceAxis { src, op, axes }, at, gate)")
  static UOp reduction(
      UOp node,
      UOp src,
      ReduceOp op,
      List<Integer> axes,
      List<UOp> at,
      Optional<UOp> gate,
      FusionPlan ctx) {
    List<UOp> inner = new ArrayList<>(at);
    List<UOp> ranges = new ArrayList<>();
    for (int axis = 0; axis < at.size(); axis++) {
      UOp end = UOp.index(src.dtype().shape().get(axis));
      if (axes.contains(axis) && end.vmax() != 1) {
        end = gate.isPresent() && ranges.isEmpty() ? gate.get().where(end, Indices.ZERO) : end;
        inner.set(axis, ctx.range(node, axis, end, AxisKind.REDUCE));
        ranges.add(inner.get(axis));
      }
    }
    UOp element = ctx.element(src, inner, gate);
    return ranges.isEmpty() ? element : Reduce.of(element, ranges, op);
  }
}
