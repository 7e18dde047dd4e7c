package dev.regraft.examples.compiler.passes;

import dev.regraft.engine.testkit.Environment;
import dev.regraft.engine.testkit.RuleChecker;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Binary;
import dev.regraft.examples.compiler.ir.Expr.Const;
import dev.regraft.examples.compiler.ir.Expr.Var;
import java.util.List;
import org.junit.jupiter.api.Test;

final class AlgebraTest {
  @Test
  void thePeepholesHoldForTheEdgesOfEveryWidth() {
    List<Expr> leaves = List.of(new Var("x"), new Var("y"), new Var("z"), new Const(1));
    RuleChecker.of(PeepholesMatcher.INSTANCE, AlgebraTest::evaluate, leaves).run().assertPassed();
  }

  private static long evaluate(Expr expr, Environment env) {
    if (expr instanceof Binary e) {
      return e.op().apply(evaluate(e.left(), env), evaluate(e.right(), env));
    }
    return expr instanceof Var e ? env.longOf(e.name()) : ((Const) expr).value();
  }
}
