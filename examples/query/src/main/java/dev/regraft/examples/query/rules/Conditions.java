package dev.regraft.examples.query.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.query.ir.Node;

/**
 * What holds only where null counts as false: in a filter, and in the condition of a case. It does
 * not hold for an operand, as {@code not null} is null and {@code not false} is true.
 */
@RuleSet(ir = Node.class, context = Conditions.Use.class)
@Patterns(
    """
    scope Filter(_, ^) | Case(^, _, _) ~> CONDITION,
    scope (And | Or)(^, ^) | Case(_, ^, ^) ~> ctx,
    scope ^ ~> VALUE,

    pattern no() = Literal(Some(false)),

    nullIsFalse:   Literal(None) if ctx == CONDITION ~> Literal(false, type: BOOL),
    coalesceFalse: Call(COALESCE, [p, @no]) if ctx == CONDITION ~> p,

    // Pushdown can take an `and` apart. Unlike a case, it evaluates q for every row.
    caseIsAnd:     Case(p, q, @no) if ctx == CONDITION && !Folding.canFail(q) ~> And(p, q),
    """)
final class Conditions {
  /** What an expression's value is used for. */
  enum Use {
    /** All that matters is whether it is true. */
    CONDITION,
    VALUE
  }

  private Conditions() {}
}
