package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;
import java.util.List;

/** Proves inequalities between linear forms whose atoms may be minima, maxima and the like. */
public final class Prover {
  private static final int MAX_STEPS = 200;
  private static final int POLYNOMIAL_STEPS = 12;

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
    return proveByMonotony(form);
  }

  /** A polynomial {@code q*v + r} is least at an end of the range of v, if q has one sign. */
  private boolean proveByMonotony(Linear form) {
    if (Polynomials.variables(form).isEmpty()) {
      return false;
    }
    steps += POLYNOMIAL_STEPS;
    Linear polynomial = Polynomials.expand(form);
    List<UOp> variables = Polynomials.variables(polynomial);
    for (UOp v : variables) {
      Split split = Polynomials.divide(polynomial, Linear.atom(v));
      Linear q = split.quotient();
      Linear end = prove(q) ? Linear.constant(v.vmin()) : prove(q.times(-1)) ? greatest(v) : null;
      if (end != null && prove(Polynomials.multiply(q, end).plus(split.rest()))) {
        return true;
      }
    }
    return variables.isEmpty() && prove(polynomial);
  }

  /** An upper bound, as a polynomial. */
  private static Linear greatest(UOp atom) {
    boolean isRest = Atoms.is(BinaryOp.MOD, atom) && Atoms.right(atom).vmin() >= 0;
    UOp limit = atom instanceof Range range ? range.end() : isRest ? Atoms.right(atom) : null;
    return limit == null || limit instanceof Const
        ? Linear.constant(atom.vmax())
        : Polynomials.expand(Linear.of(limit).plus(-1));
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
    if (d == 0 && b.op() == BinaryOp.IDIV && b.left().vmin() >= 0 && b.right().vmin() >= 0) {
      return factor < 0 && proveWith(form, term, b.left());
    }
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
