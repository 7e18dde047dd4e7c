package failing;

import dev.regraft.annotations.*;

final class Equalities {
  @RuleSet(ir = Expr.class)
  @Patterns("Add(x, y) <~> Add(y, x)")
  static final class Greedy {}

  @RuleSet(ir = Expr.class, equalities = true)
  @Patterns("""
      Add(x, y) ~> Add(y, x),
      Add(x, y) ~> Add(y, x),
      Mul(x, Const(0)) <~> Const(0),
      Mul(_, Const(0)) <~> Const(0),
      Neg(x) <~> Mul(x, Const(-1)) | Mul(Const(-1), x),
      Neg(Const(n)) <~> Const(-n),
      """)
  static final class Laws {
    @Rule("Neg(Neg(x)) <~> x")
    static Expr twice(Expr x) {
      return x;
    }
  }
}
