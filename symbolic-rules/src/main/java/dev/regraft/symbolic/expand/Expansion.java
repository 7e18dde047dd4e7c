package dev.regraft.symbolic.expand;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Axis;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unroll;
import dev.regraft.symbolic.Vectorize;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Carries {@code Unroll} from the leaves to a {@code Contract} or a store, leaving vectors behind.
 */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    noAxes:       Unroll { src, axes: [] } ~> src,
    unrollReduce: Reduce(Unroll { src, axes }, ranges, op) ~> Unroll(Reduce(src, ranges, op), axes),
    broadcast:    Contract { src: src @ !Unroll { .. }, axes } ~> Lanes.spread(src, axes),
    pickLanes:    Gep { src: src @ Vectorize(_), lanes } ~> Lanes.pick(src, lanes),
    splitReduce:  r @ Reduce { src: Vectorize(xs @ [.., Unroll { .. }, ..]), .. }
                    ~> Vectorize([Reduce { src: x, ..r } for x in xs]),
    // There are no vectors of vectors, so a vector that is also unrolled is taken apart first.
    splitVector:  node if Lanes.isLanewise(node) && isUnrolledVector(node) ~> Lanes.scalarize(node),
    expand:       node if Lanes.isLanewise(node) let axes = Lanes.axes(node.sources()) if !axes.isEmpty()
                    let spread = [x.dtype().isPointer() ? x : Lanes.spread(x, axes) for x in node.sources()]
                    let vector = dev.regraft.symbolic.rules.Elementwise.rebuild(node, spread)
                    ~> vector.dtype() == DType.VOID ? vector : Unroll(vector, axes),
    """)
final class Expansion {
  private Expansion() {}

  /** An axis that the contraction does not name stays unrolled, in each lane. */
  @Rule("Contract { src: src @ Unroll { axes: own, .. }, axes }")
  static UOp contract(UOp src, List<Axis> own, List<Axis> axes) {
    List<Axis> kept = own.stream().filter(axis -> !axes.contains(axis)).toList();
    UOp all = Lanes.spread(src, Stream.concat(axes.stream(), kept.stream()).toList());
    if (kept.isEmpty()) {
      return all;
    }
    int width = Lanes.count(kept);
    List<UOp> elements = new ArrayList<>();
    for (int start = 0; start < all.dtype().lanes(); start += width) {
      List<Integer> lanes = IntStream.range(start, start + width).boxed().toList();
      elements.add(Unroll.of(Lanes.pick(all, lanes), kept));
    }
    return Lanes.vector(elements);
  }

  static boolean isUnrolledVector(UOp node) {
    List<UOp> scalars = new ArrayList<>();
    node.sources().forEach(x -> scalars.addAll(x instanceof Vectorize ? x.sources() : List.of(x)));
    return node.sources().stream().anyMatch(x -> x.dtype().isVector())
        && scalars.stream().anyMatch(Unroll.class::isInstance);
  }
}
