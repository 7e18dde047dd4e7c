package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A movement operation computes nothing: an element of it is another element of its source. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    nothing: Index { buffer, .. } if buffer.dtype().shape().contains(0) ~> Indices.zero(buffer),
    reshape: Index(Reshape { src, shape }, at, gate)
               ~> Index(src, Indices.reshape(at, shape, src.dtype().shape()), gate),
    permute: Index(Permute { src, axes }, at, gate)  ~> Index(src, permuted(at, axes), gate),
    expand:  Index(Expand { src, .. }, at, gate)     ~> Index(src, pinned(at, src), gate),
    shrink:  Index(Shrink { src, spans }, at, gate)  ~> Index(src, shifted(at, spans, 1), gate),
    flip:    Index(Flip { src, axes }, at, gate)     ~> Index(src, mirrored(at, axes, src), gate),
    detach:  Index(Detach(src), at, gate)            ~> Index(src, at, gate),
    """)
final class Movements {
  private Movements() {}

  /** The gate keeps reads inside the source, and the choice puts zeros around it. */
  @Rule("Index(Pad { src, padding }, at, gate)")
  static UOp pad(UOp src, List<List<Integer>> padding, List<UOp> at, Optional<UOp> gate) {
    UOp inside = gate.orElse(UOp.bool(true));
    for (int axis = 0; axis < at.size(); axis++) {
      long before = padding.get(axis).get(0);
      if (before > 0) {
        inside = inside.and(at.get(axis).ge(before));
      }
      if (padding.get(axis).get(1) > 0) {
        inside = inside.and(at.get(axis).lt(before + src.dtype().shape().get(axis)));
      }
    }
    inside = Indices.simplify(inside, Stream.concat(at.stream(), gate.stream()).toList());
    if (inside.vmax() == 0) {
      return Indices.zero(src);
    }
    List<UOp> moved = pinned(shifted(at, padding, -1), src);
    return inside.vmin() == 1
        ? Index.of(src, moved, Optional.empty())
        : inside.where(Index.of(src, moved, Optional.of(inside)), Indices.zero(src));
  }

  static List<UOp> permuted(List<UOp> at, List<Integer> axes) {
    return each(at, axis -> at.get(axes.indexOf(axis)));
  }

  static List<UOp> pinned(List<UOp> at, UOp src) {
    return each(at, axis -> src.dtype().shape().get(axis) == 1 ? Indices.ZERO : at.get(axis));
  }

  static List<UOp> shifted(List<UOp> at, List<List<Integer>> pairs, long sign) {
    return each(at, axis -> at.get(axis).add(sign * pairs.get(axis).get(0)));
  }

  static List<UOp> mirrored(List<UOp> at, List<Integer> axes, UOp src) {
    List<Integer> shape = src.dtype().shape();
    return each(
        at,
        axis ->
            axes.contains(axis) ? UOp.index(shape.get(axis) - 1).sub(at.get(axis)) : at.get(axis));
  }

  private static List<UOp> each(List<UOp> at, IntFunction<UOp> index) {
    return IntStream.range(0, at.size())
        .mapToObj(axis -> Indices.simplify(index.apply(axis), at))
        .toList();
  }
}
