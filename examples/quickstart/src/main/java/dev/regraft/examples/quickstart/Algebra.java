package dev.regraft.examples.quickstart;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.quickstart.Expr.Const;

@RuleSet(ir = Expr.class)
@Patterns(
    """
    addZero: Add[x, Const(0)] ~> x,
    Neg(Neg(x)) ~> x,
    Add(x, x) ~> Mul(x, Const(2)),
    cancel: Add*[x, Neg(x), rest..] ~> Add*[rest.., Const(0)],
    """)
final class Algebra {
  @Rule("Add(Const(a), Const(b))")
  static Expr foldAdd(long a, long b) {
    return new Const(a + b);
  }
}
