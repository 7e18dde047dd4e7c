package dev.regraft.symbolic.rangeify;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The values of a loop counter from {@code low} up to, but without, {@code high}. */
record Span(Range counter, UOp low, UOp high) {
  /** At how many values of {@code counter} the condition holds, or null if that needs a loop. */
  static @Nullable UOp count(UOp condition, Range counter) {
    if (!counter.dtype().isIndex() || condition.dtype().isVector()) {
      return null;
    }
    Span span = new Span(counter, counter.constLike(0), counter.end()).where(condition);
    return span == null ? null : span.high.sub(span.low).max(0);
  }

  /** The part where {@code condition} holds, or null if it is not made of bounds. */
  private @Nullable Span where(UOp condition) {
    if (!Bodies.uses(condition, counter)) {
      return new Span(counter, low, condition.where(high, low));
    }
    if (!(condition instanceof Binary test)) {
      return null;
    }
    if (test.op() == BinaryOp.AND) {
      Span left = where(test.left());
      return left == null ? null : left.where(test.right());
    } else if (!test.left().dtype().isIndex() && !Widening.isNarrow(test.left().dtype())) {
      return null;
    }
    UOp excess = Widening.widen(test.left()).sub(Widening.widen(test.right()));
    return switch (test.op()) {
      case GE -> nonNegative(excess);
      case GT -> nonNegative(excess.sub(1));
      case LE -> nonNegative(excess.neg());
      case LT -> nonNegative(excess.neg().sub(1));
      case EQ -> {
        Span above = nonNegative(excess);
        yield above == null ? null : above.nonNegative(excess.neg());
      }
      default -> null;
    };
  }

  /** The part where {@code x >= 0}, if {@code x} is a multiple of the counter plus an offset. */
  private @Nullable Span nonNegative(UOp x) {
    UOp offset = at(x, 0);
    UOp slope = Indices.simplify(at(x, 1).sub(offset), List.of());
    if (!(slope instanceof Const) || slope.vmin() == 0) {
      return null;
    }
    UOp rest = Indices.simplify(x.sub(counter.mul(slope)).sub(offset), List.of());
    if (!rest.equals(Indices.ZERO)) {
      return null;
    }
    // Each dividend is clamped at zero, where truncation rounds down.
    long step = Math.abs(slope.vmin());
    return slope.vmin() > 0
        ? new Span(counter, low.max(offset.neg().add(step - 1).max(0).div(step)), high)
        : new Span(counter, low, high.min(offset.add(step).max(0).div(step)));
  }

  private UOp at(UOp x, long value) {
    return Bodies.substitute(x, List.of(counter), List.of(UOp.index(value)), Optional.empty());
  }
}
