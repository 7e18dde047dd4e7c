package dev.regraft.symbolic.rangeify;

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
    return new NarrowingImpl()
        .where(condition, new Span(counter, counter.constLike(0), counter.end()))
        .map(span -> span.high.sub(span.low).max(0))
        .orElse(null);
  }

  /** All of it where a condition that ignores the counter holds, and nothing elsewhere. */
  Span onlyIf(UOp condition) {
    return new Span(counter, low, condition.where(high, low));
  }

  /** The part where {@code x >= 0}, if {@code x} is a multiple of the counter plus an offset. */
  @Nullable Span nonNegative(UOp x) {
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
