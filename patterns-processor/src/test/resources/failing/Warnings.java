package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@SuppressWarnings({"regraft:sign-extension:meant", "regraft:duplicate-rule:spare"})
@Patterns("""
    pattern mask = Const(0x8000_0000),
    Const(0xffff_ffff) ~> Var("ones"),
    Neg(@mask) ~> Const(0xFFFFFF00),
    Const(n) if (n & 0xffffffff) == 1 ~> Var("low"),
    meant: Const(0xfffffffe) ~> Var("minus two"),
    Const(n) if (n & -0x80000000) == 0xffffffffL && (int) n == 0xffffffff ~> Var("fine"),

    first: Div(x, Const(n)) if n > 0 ~> x,
    Div { right: Const(d), left: _ } if (d > 0) ~> Const(d),
    spare: Div(x, Const(n)) if n > 0 ~> Neg(x),
    Div(Const(n), x) if n > 0 ~> x,
    Neg(Neg(x)) => maybe(x),
    Neg(Neg(x)) => maybe(Neg(x)),
    Neg(Neg(y)) => maybe(y),
    """)
final class Warnings {
  static Expr maybe(Expr x) {
    return null;
  }
}
