package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    Ad(x, y) ~> x,
    neg(x) ~> x,
    Neg(x) ~> Subtract(x, x),
    Cast { source: x, .. } ~> x,
    Neg(c @ Const(_)) if c.value > 0 ~> c,
    Neg(c @ Const(_)) if c.valeu() > 0 ~> c,
    Neg(x) => simplfy(x),
    Neg(@zeor) ~> Const(0),
    Neg(operand) ~> operands,
    Neg(_) ~> x,
    Cast(x, BITE) ~> x,
    for op in binry [*] { op(x, x) ~> x }
    for op in binary [Add, Neg] { op(x, x) ~> x }
    """)
final class UnknownNames {
  static Expr simplify(Expr x) {
    return x;
  }
}
