package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Var;
import dev.regraft.examples.compiler.ir.ExprIr;
import java.util.List;

/**
 * Moves a value that has one use into the next step, if the use is there. A step reads its operands
 * before it writes, so a load passes no store. This gives instruction selection its trees, and the
 * peepholes more to see.
 */
@RuleSet(ir = Expr.class, functions = Sink.Steps.class, include = Peepholes.class)
@Patterns(
    """
    // The let itself is the other use.
    sink: Let(x, value @ (@atom | Binary { .. } | Load(_)), body)
        if uses(x) == 2 && hasRoomFor(firstStep(body), x) ~> intoFirstStep(body, x, value),
    """)
public final class Sink {
  /** Larger trees give no better code, and each move would copy more. */
  private static final int MAX_STEP_SIZE = 32;

  @PatternFunctions(ir = Expr.class)
  interface Steps {
    @Patterns("Let(_, e, _) | If(e, _, _) ~> firstStep(e), step ~> step")
    Expr firstStep(Expr body);

    @Patterns(
        """
        Let(y, e, rest) ~> Let(y, intoFirstStep(e, x, value), rest),
        If(e, a, b) ~> If(intoFirstStep(e, x, value), a, b),
        step ~> ExprIr.INSTANCE.substitute(step, java.util.Map.of(x, value)),
        """)
    Expr intoFirstStep(Expr body, Var x, Expr value);
  }

  private Sink() {}

  static boolean hasRoomFor(Expr step, Var x) {
    List<Expr> nodes = ExprIr.INSTANCE.topologicalOrder(step);
    return nodes.size() <= MAX_STEP_SIZE && nodes.contains(x);
  }
}
