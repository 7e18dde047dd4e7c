package demo;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.GraphRewrite;

@RuleSet(ir = Main.Expr.class)
@Patterns("addZero: Add[x, Const(0)] ~> x")
public final class Main {
  @Ir
  sealed interface Expr {
    record Const(long value) implements Expr {}

    record Var(String name) implements Expr {}

    record Add(Expr left, Expr right) implements Expr {}
  }

  @Rule("Add(Const(a), Const(b))")
  static Expr foldAdd(long a, long b) {
    return new Expr.Const(a + b);
  }

  public static void main(String[] args) {
    Expr zero = new Expr.Add(new Expr.Const(2), new Expr.Const(-2));
    Expr sum = new Expr.Add(zero, new Expr.Var("x"));
    System.out.print(GraphRewrite.graphRewrite(MainMatcher.INSTANCE, sum));
  }
}
