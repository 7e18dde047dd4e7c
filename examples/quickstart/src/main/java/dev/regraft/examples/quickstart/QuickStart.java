package dev.regraft.examples.quickstart;

import static dev.regraft.engine.GraphRewrite.graphRewrite;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.quickstart.Expr.Add;
import dev.regraft.examples.quickstart.Expr.Const;
import dev.regraft.examples.quickstart.Expr.Neg;
import dev.regraft.examples.quickstart.Expr.Var;

@Ir
sealed interface Expr {
  record Const(long value) implements Expr {}

  record Var(String name) implements Expr {}

  record Neg(Expr operand) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Mul(Expr left, Expr right) implements Expr {}
}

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

/** Simplifies three graphs, and prints each before and after. */
public final class QuickStart {
  public static void main(String[] args) {
    Expr x = new Var("x");
    show(new Add(x, new Add(new Const(2), new Const(-2))));
    show(new Add(new Neg(new Neg(x)), x));
    show(new Add(new Add(x, new Var("y")), new Neg(x)));
  }

  private static void show(Expr before) {
    Expr after = graphRewrite(AlgebraMatcher.INSTANCE, before);
    System.out.println(ExprIr.INSTANCE.print(before) + "  ~>  " + ExprIr.INSTANCE.print(after));
  }
}
