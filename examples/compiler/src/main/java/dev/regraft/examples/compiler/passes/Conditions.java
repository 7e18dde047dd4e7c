package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.examples.compiler.ir.Expr;

/** What follows in a branch from the test that leads there. */
@PatternFunctions(ir = Expr.class)
interface Conditions {
  /**
   * Adds to the facts that the test is true, which is to say not zero, or that it is false. It
   * looks through just one let, as a long chain of them would be walked again at every if.
   */
  @Patterns(
      """
      @not(x) ~> assume(x, !truth, facts),
      x @ Var(_) let it = facts.definition(x) if it != null
          ~> note(it.value(), truth, note(x, truth, facts)),
      _ ~> note(test, truth, facts),
      """)
  Facts assume(Expr test, boolean truth, Facts facts);

  @Patterns(
      """
      @not(x) ~> note(x, !truth, facts),
      Eq(x, c @ Const(_)) if truth ~> facts.equate(x, c).equate(test, Const(1)),
      (Eq | Lt)(_, _) if truth ~> facts.equate(test, Const(1)),
      _ if truth ~> facts.equate(@not(test), Const(0)),
      _ ~> facts.equate(test, Const(0)),
      """)
  Facts note(Expr test, boolean truth, Facts facts);
}
