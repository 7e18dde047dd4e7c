package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    addZero: Add[x, Const(0)] ~> x,
    Add(Const(0), y) ~> y,

    Cast(Const(c), BYTE) ~> Const((byte) c),
    Cast(c @ Const(_), LONG) ~> c,
    Cast(Const(0), _) \
    ~> Const(0),

    Neg(!_) ~> Const(0),
    """)
final class DeadRules {
  @Rule("Add(Const(a), Const(0)) if a > 0")
  static Expr late(long a) {
    return new Expr.Const(a);
  }

  @SuppressWarnings("regraft:dead-rule")
  @Rule("Add(x, Const(0))")
  static Expr spare(Expr x) {
    return x;
  }
}
