package dev.regraft.benchmarks;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;

/** The twelve rules. {@link HandWritten} and {@link HepRules} have the same ones. */
@RuleSet(ir = Expr.class)
@Patterns(Twelve.BLOCK)
final class Twelve {
  static final String BLOCK =
      """
      Add[x, Const(0)] ~> x,
      Add(Const(a), Const(b)) ~> Const(a + b),
      Add(x, x) ~> Mul(x, Const(2)),
      Add(x, Neg(y)) ~> Sub(x, y),
      Sub(x, Const(0)) ~> x,
      Sub(x, x) ~> Const(0),
      Sub(x, Neg(y)) ~> Add(x, y),
      Mul[x, Const(1)] ~> x,
      Mul(Const(a), Const(b)) ~> Const(a * b),
      Div(x, Const(1)) ~> x,
      Neg(Neg(x)) ~> x,
      """;

  @Rule("Neg(Const(a))")
  static Expr foldNeg(long a) {
    return new Expr.Const(-a);
  }
}
