package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;

/**
 * Decides an if by what the other rules of the phase make of its test. As a {@code bpm} it does so
 * before the branches are visited, so the dead one costs nothing and the live one is walked once.
 */
@RuleSet(ir = Expr.class)
@Patterns(
    """
    never:  If(test, _, b) if rewritten(test) == Const(0) ~> b,
    always: If(test, a, _) if rewritten(@not(test)) == Const(0) ~> a,
    """)
public final class Branches {
  private Branches() {}
}
