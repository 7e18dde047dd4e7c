package dev.regraft.examples.query.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.query.ir.Node;

/** Moves filters towards the table, and merges the steps that then meet. */
@RuleSet(ir = Node.class, functions = Columns.class)
@Patterns(
    """
    mergeSelects: Select(Select(input, _), columns) ~> Select(input, columns),

    // The first filter may be what keeps the second from dividing by zero.
    mergeFilters: Filter(Filter(input, p), q) if !Folding.canFail(q) ~> Filter(input, And(p, q)),

    // A select neither makes nor changes a column, so all that p reads is there before it.
    pastSelect: Filter(Select(input, columns), p) ~> Select(Filter(input, p), columns),

    pastWithColumn: Filter(WithColumn(input, name, value), p) if !reads(p, name)
        ~> WithColumn(Filter(input, p), name, value),

    // If the whole predicate has to stay, a term from anywhere in its tree of `and` may still go.
    termPastWithColumn: Filter(WithColumn(input, name, value), And*[p, rest..]) if !reads(p, name)
        ~> Filter(WithColumn(Filter(input, p), name, value), And*[rest..]),
    """)
final class Pushdown {
  private Pushdown() {}
}
