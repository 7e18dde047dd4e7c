package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.ReduceOp;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reductions with a closed form, which is how {@code arange} and masks come to need no loop. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    maxOfSame:  Reduce(v, [a.., r @ Range { end, .. }, b..], MAX)
                  if end.vmin() > 0 && ignore([v, a.., b..], r) ~> Reduce(v, [a.., b..], ReduceOp.MAX),
    sumOfSame:  Reduce(v, [a.., r @ Range { end, .. }, b..], ADD)
                  if ignore([v, a.., b..], r) ~> Reduce(times(end.max(0), v), [a.., b..], ReduceOp.ADD),
    sumOfMask:  Reduce(v @ Cast { src: c, .. }, ranges, ADD) if c.dtype().isBool() && isBounds(c, ranges)
                  ~> Reduce(Where(c, v.constLike(1), v.constLike(0)), ranges, ReduceOp.ADD),
    """)
final class ReduceCollapse {
  private ReduceCollapse() {}

  /**
   * The sum of {@code (bound on r) ? v : w} is a count times {@code v}, and the rest times {@code
   * w}.
   */
  @Rule(
      """
      Reduce(Where(c, v, w), [a.., r @ Range { .. }, b..], ADD)
        if ignore([v, w, a.., b..], r)
      """)
  static @Nullable UOp sumIsCount(UOp c, UOp v, UOp w, List<UOp> a, Range r, List<UOp> b) {
    UOp count = Span.count(c, r);
    if (count == null) {
      return null;
    }
    UOp sum = times(count, v).add(times(r.end().max(0).sub(count), w));
    return Reduce.of(sum, Stream.concat(a.stream(), b.stream()).toList(), ReduceOp.ADD);
  }

  /** The other loops are asked too, since the length of one may depend on {@code range}. */
  static boolean ignore(List<UOp> nodes, UOp range) {
    return !Bodies.uses(Sink.of(nodes), range);
  }

  static boolean isBounds(UOp condition, List<UOp> ranges) {
    return ranges.stream()
        .anyMatch(r -> r instanceof Range loop && Span.count(condition, loop) != null);
  }

  /** No copies of an infinity add up to zero, not to NaN. */
  static UOp times(UOp count, UOp value) {
    UOp zero = value.constLike(0);
    if (value.equals(zero)) {
      return zero;
    }
    UOp product = count.cast(value.dtype()).mul(value);
    return value.dtype().isFloat() ? count.gt(0).where(product, zero) : product;
  }
}
