package dev.regraft.symbolic.rules;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BitCast;
import dev.regraft.symbolic.Cast;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import java.util.List;

/** The operations whose every element depends on the same element of each operand alone. */
final class Elementwise {
  private Elementwise() {}

  static boolean test(UOp node) {
    return node instanceof Binary
        || node instanceof Unary
        || node instanceof Ternary
        || node instanceof Cast
        || node instanceof BitCast;
  }

  /** The operation on other operands, which may have another number of lanes. */
  static UOp rebuild(UOp node, List<UOp> operands) {
    UOp first = operands.get(0);
    if (node instanceof Binary b) {
      return first.apply(b.op(), operands.get(1));
    } else if (node instanceof Unary u) {
      return first.apply(u.op());
    } else if (node instanceof Ternary t) {
      return Ternary.of(t.op(), first, operands.get(1), operands.get(2));
    }
    return node instanceof Cast
        ? first.cast(node.dtype().element())
        : first.bitCast(node.dtype().element());
  }
}
