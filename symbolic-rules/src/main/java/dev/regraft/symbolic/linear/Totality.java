package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;

/** Whether an operation can lack a value. */
public final class Totality {
  private Totality() {}

  /** Whether {@code node} has a value wherever its operands have one. */
  public static boolean hasValue(UOp node) {
    DType dtype = node.dtype();
    boolean noOverflow =
        !dtype.isIndex() || node.vmin() != dtype.min() || node.vmax() != dtype.max();
    if (!dtype.isInt() || !(node instanceof Binary b)) {
      return noOverflow || !(node instanceof Unary || node instanceof Ternary);
    }
    return switch (b.op()) {
      case IDIV, MOD -> noOverflow && (b.right().vmin() > 0 || b.right().vmax() < 0);
      case POW -> noOverflow && b.right().vmin() >= 0;
      default -> noOverflow;
    };
  }
}
