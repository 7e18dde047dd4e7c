package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    fold: Neg(Const(0)) ~> Const(0),
    fold: Neg(Const(1)) ~> Const(-1),
    """)
final class Methods {
  @Rule("Add(Const(left), Const(right))")
  static Expr parameters(long lfet, int right) {
    return new Expr.Const(lfet + right);
  }

  @Rule("Neg(x)")
  static Expr narrow(Expr.Const x) {
    return x;
  }

  @Rule("Nge(x)")
  private static Expr hidden(Expr x) {
    return x;
  }

  @Rule("Neg(x)")
  Expr instance(Expr x) {
    return x;
  }

  @Rule("Const(n)")
  static long number(long n) {
    return n;
  }

  @Rule("Neg(x)")
  static Expr anything(Expr x) throws Throwable {
    return x;
  }

  @Rule("Neg(x)")
  static Expr contextual(Expr x, Object ctx) {
    return x;
  }

  @Rule("Neg(x)")
  static Expr fold(Expr x) {
    return x;
  }
}
