package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;

/** Removes needless lets. A variable's own let is one of its uses. */
@RuleSet(ir = Expr.class, functions = Effects.class)
@Patterns(
    """
    unused:   Let(x, @effect(NONE), body) if uses(x) == 1 ~> body,
    returned: Let(x, value, x) ~> value,
    """)
public final class Sweep {
  private Sweep() {}
}
