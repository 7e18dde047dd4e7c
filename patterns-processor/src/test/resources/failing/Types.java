package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    Add(x) ~> x,
    Neg(x) ~> Neg(x, x),
    Neg(x) ~> Cast { src: x },
    Neg(@zero(v)) ~> Const(0),
    Neg(x) ~> twice(x, x),
    Const(n) ~> twice(n),
    Add(x, 0) ~> x,
    Const("zero") ~> Const(0),
    Add(x, y) ~> x + y,
    Const(n) ~> n,
    Const(n) ~> Neg(n),
    Neg(x) ~> Const(x),
    Add(x, Const(x)) ~> x,
    Load(x, Const(1)) ~> x,
    Neg(x) ~> Load(x, x),
    Ret(x) ~> Neg(x),
    Neg(Some(x)) ~> x,
    Neg([x]) ~> x,
    Var(@zero) ~> Const(0),
    Const(n) if n & 1 ~> Const(0),
    Neg(x) ~> any(),
    Neg(@secret(n, h)) ~> Const(n),
    """)
final class Types {
  private record Hidden() {}

  record Secret(int number, Hidden hidden) {}

  @Extractor
  static Secret secret(Expr x) {
    return null;
  }

  static Expr any(int... numbers) {
    return null;
  }

  static Expr any(String... names) {
    return null;
  }

  static Expr twice(Expr x) {
    return new Expr.Add(x, x);
  }
}
