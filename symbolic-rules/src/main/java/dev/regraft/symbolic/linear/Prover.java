package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;

/** Proves inequalities between linear forms whose atoms may be minima, maxima and the like. */
public final class Prover {
  private static final int MAX_STEPS = 200;

  private int steps;

  private Prover() {}

  /** Whether {@code a + gap <= b} is proven, for integer nodes. */
  public static boolean atMost(UOp a, long gap, UOp b) {
    return neverNegative(Linear.of(b).minus(Linear.of(a)).plus(-gap));
  }

  static boolean neverNegative(Linear form) {
    return new Prover().prove(form);
  }

  private boolean prove(Linear form) {
    if (form.min() >= 0) {
      return true;
    }
    if (form.max() < 0 || !form.isValid() || ++steps > MAX_STEPS) {
      return false;
    }
    // Splitting into cases loses nothing, so it goes before any estimate.
    for (int i = 0; i < form.size(); i++) {
      if (form.atom(i) instanceof Binary b
          && b.op() == (form.factor(i) > 0 ? BinaryOp.MIN : BinaryOp.MAX)) {
        return proveWith(form, i, b.left()) && proveWith(form, i, b.right());
      } else if (form.atom(i) instanceof Ternary t && t.op() == TernaryOp.WHERE) {
        return proveWith(form, i, t.second()) && proveWith(form, i, t.third());
      }
    }
    for (int i = 0; i < form.size(); i++) {
      if (proveByEstimate(form, i)) {
        return true;
      }
    }
    return false;
  }

  private boolean proveWith(Linear form, int term, UOp value) {
    return prove(form.replace(term, Linear.of(value)));
  }

  /** Replaces an atom by something that makes the form no larger. */
  private boolean proveByEstimate(Linear form, int term) {
    long factor = form.factor(term);
    if (form.atom(term) instanceof Range range) {
      return factor < 0 && prove(form.replace(term, Linear.of(range.end()).plus(-1)));
    }
    if (!(form.atom(term) instanceof Binary b)) {
      return false;
    }
    if (b.op() == BinaryOp.MIN || b.op() == BinaryOp.MAX) {
      return proveWith(form, term, b.left()) || proveWith(form, term, b.right());
    }
    if (b.op() == BinaryOp.MOD && factor < 0 && b.right().vmin() >= 0) {
      return (!(b.right() instanceof Const)
              && prove(form.replace(term, Linear.of(b.right()).plus(-1))))
          || (b.left().vmin() >= 0 && proveWith(form, term, b.left()));
    }
    long d = Divider.divisorOf(BinaryOp.IDIV, b);
    if (d == 0 || form.size() == 1) {
      return false;
    }
    // d * (x/d) is within d - 1 of x, on the side of zero. The form is an integer, so above -1 will
    // do.
    long slack = factor > 0 ? (b.left().vmax() > 0 ? 1 - d : 0) : (b.left().vmin() < 0 ? d - 1 : 0);
    return prove(
        form.without(term).times(d).plus(factor, Linear.of(b.left()).plus(slack)).plus(d - 1));
  }
}
