package dev.regraft.symbolic.rules;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BitCast;
import dev.regraft.symbolic.Cast;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.Unary;
import java.util.List;

/** The operations whose every element depends on the same element of each operand alone. */
public final class Elementwise {
  private Elementwise() {}

  /** Whether {@code node} is one of them. */
  public static boolean test(UOp node) {
    return node instanceof Binary
        || node instanceof Unary
        || node instanceof Ternary
        || node instanceof Cast
        || node instanceof BitCast;
  }

  /** The operation of any node on operands that may have another shape, or other lanes. */
  public static UOp rebuild(UOp node, List<UOp> operands) {
    if (node instanceof Cast) {
      return operands.get(0).cast(node.dtype().element());
    }
    return node instanceof BitCast
        ? operands.get(0).bitCast(node.dtype().element())
        : UOpIr.INSTANCE.withChildren(node, operands);
  }
}
