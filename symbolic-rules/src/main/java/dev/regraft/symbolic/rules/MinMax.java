package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Sums;
import org.jspecify.annotations.Nullable;

/** Minimum and maximum. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    maxDecided: Max[x, y] if Is.atMost(x, y) ~> y,
    minDecided: Min[x, y] if Is.atMost(x, y) ~> x,
    for op in binary [Max, Min] {
      repeatedOperand: op[inner @ op[x, _], x] ~> inner,
    }
    coveredByMax: Max[Max[x, y], z] if Is.atMost(y, z) ~> Max(x, z),
    coveredByMin: Min[Min[x, y], z] if Is.atMost(z, y) ~> Min(x, z),
    whereIsMin: Where((Lt | Le)(x, y), x, y) | Where((Gt | Ge)(x, y), y, x) if Is.integer(x) ~> Min(x, y),
    whereIsMax: Where((Lt | Le)(x, y), y, x) | Where((Gt | Ge)(x, y), x, y) if Is.integer(x) ~> Max(x, y),
    maxOfNegated: Max(Neg(x), Neg(y)) if Is.negatable(x) && Is.negatable(y) ~> Neg(Min(x, y)),
    minOfNegated: Min(Neg(x), Neg(y)) if Is.negatable(x) && Is.negatable(y) ~> Neg(Max(x, y)),
    maxOfMinima: Max(Min[x, y], Min[x, z]) if Is.integer(x) ~> Min(x, Max(y, z)),
    minOfMaxima: Min(Max[x, y], Max[x, z]) if Is.integer(x) ~> Max(x, Min(y, z)),
    for op in binary [Max, Min] {
      commonDivisor: op(Idiv(x, d), Idiv(y, d)) if Is.nonNegative(d) ~> Idiv(op(x, y), d),
    }
    productOfExtremes: Mul[Min[x, y], Max[x, y]] if Is.integer(x) ~> Mul(x, y),
    """)
final class MinMax {
  private MinMax() {}

  @Rule("for op in binary [Max, Min] { op(x, y @ !Const(_)) if Is.integer(x) }")
  static @Nullable UOp extractCommonTerms(BinaryOp op, UOp x, UOp y) {
    return Sums.extractCommonTerms(op, x, y);
  }
}
