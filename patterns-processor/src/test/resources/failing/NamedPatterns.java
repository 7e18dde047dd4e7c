package failing;

import dev.regraft.annotations.*;

/** The uses of a faulty definition are passed over. */
@RuleSet(ir = Expr.class)
@Patterns("""
    pattern deep(x) = Neg(@deep(x)),
    pattern typo(x) = Nge(x),
    pattern cut(x) = Neg(x,,
    pattern small = 0 | 1,
    pattern small = 2,

    Neg(@deep(x)) ~> x,
    Neg(@typo(x)) ~> x,
    Neg(@cut(x)) ~> x,
    Neg(@odd) ~> Const(0),
    Var(@small) ~> Const(0),
    """)
final class NamedPatterns {
  @Extractor
  boolean odd(Expr.Const c) {
    return c.value() % 2 != 0;
  }
}
