package dev.regraft.examples.quickstart;

import static dev.regraft.engine.GraphRewrite.graphRewrite;

import dev.regraft.examples.quickstart.Expr.Add;
import dev.regraft.examples.quickstart.Expr.Const;
import dev.regraft.examples.quickstart.Expr.Neg;
import dev.regraft.examples.quickstart.Expr.Var;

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
