package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;

/**
 * Redoes narrow arithmetic as {@code index} arithmetic, where its bounds show that it cannot wrap.
 */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    for op in binary [Add, Sub, Mul] {
      widenBinary: Cast { src: x @ op(a, b), dtype } if widens(x, dtype) ~> op(a.cast(dtype), b.cast(dtype)),
    }
    widenNeg:      Cast { src: x @ Neg(a), dtype } if widens(x, dtype) ~> Neg(a.cast(dtype)),
    """)
final class Widening {
  private Widening() {}

  /** A result that may wrap has the whole range of its type. */
  static boolean widens(UOp x, DType to) {
    DType from = x.dtype();
    return to.isIndex() && isNarrow(from) && (x.vmin() > from.min() || x.vmax() < from.max());
  }

  static boolean isNarrow(DType dtype) {
    return dtype.isInt() && dtype.bits() <= 32;
  }

  /** An {@code index} with the value of {@code x}. */
  static UOp widen(UOp x) {
    return Rewriter.of(Symbolic.symbolic(), WideningMatcher.INSTANCE)
        .gate(node -> node.dtype().isTensor())
        .rewrite(x.cast(DType.INDEX));
  }
}
