package dev.regraft.examples.joins;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;

/** Moves each predicate as far down as it goes. That needs no cost, so a greedy pass does it. */
@RuleSet(ir = Plan.class, functions = Estimates.class)
@Patterns(
    """
    dropFilter:   Filter(input, c) if c.isEmpty() ~> input,
    mergeFilters: Filter(Filter(input, c), d) ~> Filter(input, c.and(d)),
    intoJoin:     Filter(Join(a, b, on), c) ~> Join(a, b, on.and(c)),
    intoBuild:    Join(a, b, on) let own = on.within(tables(a)) if !own.isEmpty()
                    ~> Join(Filter(a, own), b, on.beyond(tables(a))),
    intoProbe:    Join(a, b, on) let own = on.within(tables(b)) if !own.isEmpty()
                    ~> Join(a, Filter(b, own), on.beyond(tables(b))),
    """)
final class Placement {}
