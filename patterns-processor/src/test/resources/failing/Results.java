package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    Const(n) let n = 1 ~> Var("taken"),
    Const(n) if k > 0 let k = n ~> Var("too early"),
    Const(n) let k = missing(n) if k > 0 ~> Const(k),
    Const(n) let K = n ~> Const(K),
    Const(n) let k = null => k,
    Const(n) ~> let k = n,
    Ret(x) let y = x ~> Neg(y),

    Neg(x) ~> Cast { width: BYTE, ..x },
    Const(n) ~> Cast { ..n },
    c @ Cast(_, _) ~> Cast { ..c, width: BYTE },
    c @ Cast(_, _) ~> Cast { width: BYTE, .. },

    Neg(x) ~> Max([Neg(y) for y in x]),
    Max(xs) ~> Max([Neg(xs) for xs in xs]),
    Max(xs) ~> Max([1 for x in xs]),
    Max(xs) ~> Max([x for x in xs if x]),
    Max(xs) ~> Add(Max([x for x in xs]), x),

    Typed(x, wdith: w) ~> x,
    Add(x, left: y) ~> x,
    Cast(width: w) ~> Const(0),
    Typed(width: w, x) ~> x,
    Add[x, y, left: z] ~> x,
    Add*[x, y, width: w] ~> x,
    Neg(x) ~> Neg(x, operand: x),
    Const(n) ~> Const(Math.abs(a: n)),

    pattern twice(x) = Mul(x, Const(2)) | Add(x, x),
    pattern anyNeg = Neg(_),
    pattern square(x) = Mul(x, x),
    pattern negZero = Neg(@zero),
    Neg(x) ~> @twice(x),
    Neg(x) ~> @anyNeg,
    Neg(x) ~> @negZero,
    Neg(x) ~> @zero,
    Neg(x) ~> @sqare(x),
    Neg(x) ~> @square(x, x),
    Const(n) ~> @square(n),
    Neg(x) ~> square(x),
    Neg(x) ~> anyNeg,

    Neg(x) let w = BYTE ~> Cast(x, w),
    Neg(x) ~> Cast(x, Width),
    Max(xs) ~> Max([x == Const(0) ? null : x for x in xs]),
    """)
final class Results {
  @Ir
  sealed interface Sized {
    record Unit() implements Sized {}
    record Not(Sized operand, @Implicit(from = "operand") int bits) implements Sized {}
  }

  @RuleSet(ir = Sized.class)
  @Patterns("Not(Not(Not(x))) ~> Not(x)")
  static final class NoBits {}
}
