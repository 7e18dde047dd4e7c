package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;

/** Propagation, the peepholes, and the rules that hold only for some values of their operands. */
@RuleSet(
    ir = Expr.class,
    context = Facts.class,
    functions = KnownBits.class,
    include = Propagate.class)
@Patterns(
    """
    allBitsKnown: e @ Binary { .. } let b = bits(e, ctx) if b.unknown() == 0 ~> Const(b.must()),
    needlessMask: And(x, Const(mask)) if (bits(x, ctx).may() & ~mask) == 0 ~> x,
    neverEqual:   Eq(x, Const(c)) if !bits(x, ctx).admits(c) ~> Const(0),
    alwaysLess:   Lt(a, b) if bits(a, ctx).max() < bits(b, ctx).min() ~> Const(1),
    neverLess:    Lt(a, b) if bits(a, ctx).min() >= bits(b, ctx).max() ~> Const(0),

    // A shift rounds down and a division towards zero. The sign may follow from bits or a branch.
    divide:    Div(x, @powerOfTwo(k)) if rewritten(Lt(x, Const(0))) == Const(0) ~> Shr(x, Const(k)),
    remainder: Rem(x, @powerOfTwo(k)) if rewritten(Lt(x, Const(0))) == Const(0)
        ~> And(x, Const((1L << k) - 1)),
    """)
public final class Simplify {
  private Simplify() {}
}
