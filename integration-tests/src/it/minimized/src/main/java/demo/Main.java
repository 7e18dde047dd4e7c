package demo;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.trace.Explanation;
import dev.regraft.engine.trace.HtmlTrace;
import java.io.IOException;
import java.nio.file.Path;

/** Prints an explanation, or with an argument writes a trace to that file. */
@RuleSet(ir = Main.Expr.class)
@Patterns("addZero: Add(x, Const(0)) ~> x")
public final class Main {
  @Ir
  sealed interface Expr {
    record Const(long value) implements Expr {}

    record Add(Expr left, Expr right) implements Expr {}
  }

  public static void main(String[] args) throws IOException {
    Expr one = new Expr.Const(1);
    if (args.length == 0) {
      System.out.print(Explanation.of(MainMatcher.INSTANCE, "addZero", new Expr.Add(one, one)));
      return;
    }
    HtmlTrace<Expr> trace = new HtmlTrace<>();
    Rewriter.of(MainMatcher.INSTANCE).listener(trace).rewrite(new Expr.Add(one, new Expr.Const(0)));
    trace.write(Path.of(args[0]));
  }
}
