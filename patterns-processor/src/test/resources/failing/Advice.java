package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    Neg(Typed(y)) ~> Cast(y, width),
    Add(x, y) if ty > 0 ~> Const(ty),
    Neg(x) ~> Cast(x, WIDE),
    Neg(x) ~> Const(Limit + 1),
    Exp(x) ~> x,
    Add(x, y)) ~> Add(y, x),
    Mul x, y) ~> Add(x, y), Div(x, y) ~> z,
    Const(n) if n < 1e-400 ~> Const(0),
    Const(n) ~> n > 0 ? Const(n) : 0,
    Neg(@between(n)) ~> Const(n),
    Const(@ratio(1e300)) ~> Const(0),
    """)
final class Advice {
  static final long LIMIT = 64;
  static final String NAME = "n";

  @Extractor
  static boolean between(Expr node, long most) {
    return false;
  }

  @Extractor
  static float ratio(long n) {
    return n;
  }

  @Rule("Typed(x)")
  static Expr retype(Expr x, Expr.Width width) {
    return x;
  }
}
