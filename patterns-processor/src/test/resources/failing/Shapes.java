package failing;

import dev.regraft.annotations.*;
import java.util.Optional;

@RuleSet(ir = Expr.class)
@Patterns("""
    Neg(x) ~> maybe(x),
    Add*[x, Neg(x), rest..] ~> Neg(Add*[rest..]),
    Neg[x] ~> x,
    Load[x, y] ~> x,
    Neg*[x, rest..] ~> x,
    Max*[x, rest..] ~> x,
    Add(x, _) | Neg(_) ~> Const(0),
    Add(Const(0) | !y, y) ~> y,
    Var(name) if ctx.isKnown(name) ~> Const(0),
    Neg(x) ~> hidden(x),
    (Add | Mul | Div)*[a, b, c, d, e, f, g, h, i] ~> a,
    """)
final class Shapes {
  static Optional<Expr> maybe(Expr x) {
    return Optional.empty();
  }

  private static Expr hidden(Expr x) {
    return x;
  }
}
