package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.UOp;
import java.util.List;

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
    // The sum of (bound on r) ? v : w is a count times v, and the rest times w.
    sumIsCount: Reduce(Where(c, v, w), [a.., r @ Range { end, .. }, b..], ADD)
                  if ignore([v, w, a.., b..], r) let count = Span.count(c, r) if count != null
                  ~> Reduce(times(count, v).add(times(end.max(0).sub(count), w)), [a.., b..], ReduceOp.ADD),
    """)
final class ReduceCollapse {
  private ReduceCollapse() {}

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
