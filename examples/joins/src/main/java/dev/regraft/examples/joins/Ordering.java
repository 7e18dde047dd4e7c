package dev.regraft.examples.joins;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;

/**
 * Between them, these two reach every bushy tree. Each predicate stays at the lowest join that has
 * its tables, so the e-graph has one class for each set of tables.
 */
@RuleSet(ir = Plan.class, functions = Estimates.class, equalities = true)
@Patterns(
    """
    commute:   Join(a, b, on) ~> Join(b, a, on),
    associate: Join(Join(a, b, inner), c, outer) let right = tables(b) | tables(c)
                 ~> Join(a, Join(b, c, outer.within(right)), inner.and(outer.beyond(right))),
    """)
final class Ordering {}
