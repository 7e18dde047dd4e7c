package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.VConst;
import dev.regraft.symbolic.Var;

/** The canonical order of operands: variables by name, then compound nodes, then constants. */
public final class Order {
  private Order() {}

  /** Zero for equal nodes, and for the rare different ones that share a fingerprint. */
  public static int compare(UOp a, UOp b) {
    if (a.fingerprint() == b.fingerprint()) {
      return 0;
    }
    int order =
        a instanceof Var x && b instanceof Var y ? x.name().compareTo(y.name()) : rank(a) - rank(b);
    return order != 0 ? order : Long.compare(a.fingerprint(), b.fingerprint());
  }

  private static int rank(UOp node) {
    return node instanceof Var ? 0 : node instanceof Const ? 3 : node instanceof VConst ? 2 : 1;
  }
}
