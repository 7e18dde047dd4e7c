package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.symbolic.UOp;
import java.util.Optional;

/** Reads a condition as bounds on a loop's counter. */
@PatternFunctions(ir = UOp.class)
interface Narrowing {
  /** The part of a span where the condition holds, or empty if it is not made of bounds. */
  @Patterns(
      """
      c if !Bodies.uses(c, span.counter()) ~> span.onlyIf(c),
      And(a, b) let left = where(a, span) if left.isPresent() ~> where(b, left.get()),
      Eq(a, b) if widens(a) let above = span.nonNegative(excess(a, b)) if above != null
        ~> above.nonNegative(excess(b, a)),
      Ge(a, b) | Le(b, a) if widens(a) ~> span.nonNegative(excess(a, b)),
      Gt(a, b) | Lt(b, a) if widens(a) ~> span.nonNegative(excess(a, b).sub(1)),
      """)
  Optional<Span> where(UOp condition, Span span);

  static boolean widens(UOp x) {
    return x.dtype().isIndex() || Widening.isNarrow(x.dtype());
  }

  static UOp excess(UOp a, UOp b) {
    return Widening.widen(a).sub(Widening.widen(b));
  }
}
