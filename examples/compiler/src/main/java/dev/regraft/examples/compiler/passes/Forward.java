package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;

/**
 * Replaces a load by what an earlier store or load has shown to be in its cell. The first scope
 * rule that matches wins, so these go before those of {@link Simplify}.
 */
@RuleSet(
    ir = Expr.class,
    context = Facts.class,
    functions = {KnownBits.class, Effects.class})
@Patterns(
    """
    scope Let(x, Load(p), ^) ~> ctx.remember(place(p, ctx), x),
    scope Let(_, Store(p, value @ @atom), ^)
        let target = place(p, ctx)
        let spared = [cell for cell in ctx.cells() if cell.place().isApartFrom(target)]
        ~> ctx.keeping(spared).remember(target, value),
    scope Let(_, @effect(WRITES | CALLS), ^) ~> ctx.keeping([]),

    forward: Load(p) => ctx.contentOf(place(p, ctx)),
    """)
public final class Forward {
  private Forward() {}
}
