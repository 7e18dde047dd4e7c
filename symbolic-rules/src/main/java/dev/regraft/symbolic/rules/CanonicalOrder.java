package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** One order for the operands of a commutative operation, with a constant last. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    for op in commutative [*] {
      constantLast: op(c @ Const(_), x @ !Const(_)) ~> op(x, c),
    }
    for op in binary [Mul, Max, Min] {
      sortOperands: op(x, y) if Is.after(x, y) ~> op(y, x),
    }
    // Conditions keep their order, and integer sums and equations have their own.
    for op in binary [And, Or, Xor] {
      sortBits: op(x, y) if Is.integer(x) && Is.after(x, y) ~> op(y, x),
    }
    for op in binary [Add, Eq, Ne] {
      sortFloats: op(x, y) if Is.floating(x) && Is.after(x, y) ~> op(y, x),
    }
    """)
final class CanonicalOrder {
  private CanonicalOrder() {}
}
