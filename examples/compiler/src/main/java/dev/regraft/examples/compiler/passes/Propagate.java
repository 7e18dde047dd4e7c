package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;

/** Carries constants, copies and the outcome of tests down to where they are used. */
@RuleSet(
    ir = Expr.class,
    context = Facts.class,
    functions = Conditions.class,
    include = Peepholes.class)
@Patterns(
    """
    scope Let(x, value @ @atom, ^) ~> ctx.equate(x, value),
    scope Let(x, value @ (Binary { .. } | Alloc(_)), ^) ~> ctx.define(x, value),
    scope If(test, ^, _) ~> assume(test, true, ctx.inBranch()),
    scope If(test, _, ^) ~> assume(test, false, ctx.inBranch()),

    known: e @ (Var(_) | Binary { .. }) => ctx.valueOf(e),
    """)
final class Propagate {
  private Propagate() {}
}
