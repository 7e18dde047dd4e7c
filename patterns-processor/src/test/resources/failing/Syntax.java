package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    Neg(x) -> x,
    Add(x, y ~> x,
    Neg(x) ~> x;
    Neg(y) ~> y
    Neg(z) ~> missing,
    for op in binary [*] {
      op(x, Neg(y) ~> x
    }
    Const(a) if a = 0 ~> Const(1),
    Const(a) when a > 0 ~> Const(1),
    Const(a) ~> new Const(a),
    Neg(x) if x instanceof Const ~> x,
    Max(xs) if xs.stream().allMatch(x -> true) ~> Const(0),
    Add(x, y) ~> Add[y, x],
    Neg(X @ Const(_)) ~> X,
    Const(010) ~> Const(8),
    Const(99999999999999999999) ~> Const(0),
    Var('ab') ~> Const(0),
    Neg(rest..) ~> Const(0),
    Add[x, rest..] ~> x,
    Max[a.., b..] ~> Const(0),
    Neg(c @ zero) ~> c,
    for op in binary [] { op(x, y) ~> x },
    Var("open) ~> Const(0),
    """)
final class Syntax {
  @Rule("Neg(x) ~> x")
  static Expr arrow(Expr x) {
    return x;
  }
}
