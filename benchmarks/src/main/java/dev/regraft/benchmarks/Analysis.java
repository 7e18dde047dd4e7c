package dev.regraft.benchmarks;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Div;
import dev.regraft.benchmarks.Expr.Mul;
import dev.regraft.benchmarks.Expr.Neg;
import dev.regraft.benchmarks.Expr.Sub;
import java.util.IdentityHashMap;

/** Known bits: how many of a value's lowest bits are zero. */
@PatternFunctions(ir = Expr.class)
interface Analysis {
  @Patterns(
      """
      Const(c) ~> Long.numberOfTrailingZeros(c),
      Var(_) ~> 0,
      Neg(x) ~> zeros(x),
      (Add | Sub)(a, b) ~> Math.min(zeros(a), zeros(b)),
      Mul(a, b) ~> Math.min(64, zeros(a) + zeros(b)),
      Div(a, b) ~> Math.max(0, zeros(a) - zeros(b) - 1),
      Max(_) ~> 0,
      """)
  int zeros(Expr e);

  /** The same, as a visitor with a memo. */
  final class ByHand {
    private final IdentityHashMap<Expr, Integer> memo = new IdentityHashMap<>();

    int zeros(Expr e) {
      Integer known = memo.get(e);
      if (known != null) {
        return known;
      }
      int zeros = compute(e);
      memo.put(e, zeros);
      return zeros;
    }

    private int compute(Expr e) {
      if (e instanceof Const c) {
        return Long.numberOfTrailingZeros(c.value());
      } else if (e instanceof Neg neg) {
        return zeros(neg.operand());
      } else if (e instanceof Add add) {
        return Math.min(zeros(add.left()), zeros(add.right()));
      } else if (e instanceof Sub sub) {
        return Math.min(zeros(sub.left()), zeros(sub.right()));
      } else if (e instanceof Mul mul) {
        return Math.min(64, zeros(mul.left()) + zeros(mul.right()));
      }
      return e instanceof Div div ? Math.max(0, zeros(div.left()) - zeros(div.right()) - 1) : 0;
    }
  }
}
