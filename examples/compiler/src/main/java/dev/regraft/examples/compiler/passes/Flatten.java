package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;

/**
 * Lifts lets out of a let's value, so that what they tell holds for the rest of the block. Run
 * bottom-up, it meets the outer let first, and lifts each let once however deep it was.
 */
@RuleSet(ir = Expr.class)
@Patterns("lift: Let(x, Let(y, a, b), rest) ~> Let(y, a, Let(x, b, rest))")
public final class Flatten {
  private Flatten() {}
}
