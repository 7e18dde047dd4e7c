package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Other ways to write a form, each with its very value. Some may be invalid. */
final class Regrouping {
  private final DType dtype;
  private final List<Linear> found = new ArrayList<>();

  private Regrouping(DType dtype) {
    this.dtype = dtype;
  }

  static List<Linear> of(Linear form, DType dtype) {
    Regrouping ways = new Regrouping(dtype);
    for (int i = 0; i < form.size() && form.isBounded(); i++) {
      UOp atom = form.atom(i);
      if (Atoms.isChoice(atom)) {
        ways.moveTerms(form, i);
      } else if (Atoms.is(BinaryOp.MOD, atom)) {
        ways.throughQuotient(form, i);
      } else {
        ways.throughRemainder(form, i);
      }
    }
    if (!Polynomials.variables(form).isEmpty()) {
      ways.factor(Polynomials.expand(form));
    }
    return ways.found;
  }

  /** The value of one of the two branches of a minimum, a maximum or a {@code Where}. */
  private static Linear branch(UOp choice, int which) {
    List<UOp> sources = choice.sources();
    return Linear.of(sources.get(sources.size() - 2 + which));
  }

  /** The same choice between other values. An extreme turns round if they were negated. */
  private Linear choose(UOp choice, long sign, Linear first, Linear second) {
    UOp a = first.toNode(dtype);
    UOp b = second.toNode(dtype);
    if (a == null || b == null) {
      return Linear.INVALID;
    } else if (Atoms.isWhere(choice)) {
      return Linear.atom(choice.sources().get(0).where(a, b));
    }
    return Linear.atom(Atoms.is(BinaryOp.MIN, choice) == (sign > 0) ? a.min(b) : a.max(b));
  }

  /** Moves terms and factors into the branches of a choice, or out of them. */
  private void moveTerms(Linear form, int term) {
    UOp choice = form.atom(term);
    long factor = form.factor(term);
    Linear rest = form.without(term);
    Linear a = branch(choice, 0).times(factor);
    Linear b = branch(choice, 1).times(factor);
    if (!a.isBounded() || !b.isBounded()) {
      return;
    }
    List<Linear> shifts = new ArrayList<>(List.of(Linear.ZERO, rest));
    for (int k = 0; k < 2; k++) {
      Linear side = k == 0 ? a : b;
      Linear other = k == 0 ? b : a;
      Linear inward = sharedTerms(rest, side);
      Linear outward = sharedTerms(side, other).times(-1);
      for (Linear cancelled : List.of(inward, outward, inward.plus(outward))) {
        shifts.add(cancelled);
        shifts.add(cancelled.plus(-cancelled.constant() - side.constant()));
      }
    }
    for (int i = 0; i < shifts.size(); i++) {
      Linear shift = shifts.get(i);
      if (shifts.subList(0, i).stream().noneMatch(earlier -> earlier.minus(shift).isZero())) {
        Linear x = a.plus(shift);
        Linear y = b.plus(shift);
        long common = Math.max(1, Linear.gcd(x.content(), y.content()));
        for (long scale : common == 1 ? new long[] {1, -1} : new long[] {1, common, -common}) {
          if (i > 0 || scale != factor) {
            long sign = Long.signum(factor) * scale;
            Linear chosen = choose(choice, sign, x.dividedBy(scale), y.dividedBy(scale));
            found.add(rest.minus(shift).plus(scale, chosen));
          }
        }
      }
    }
  }

  /** The terms of {@code form} whose atoms {@code other} has too. */
  private static Linear sharedTerms(Linear form, Linear other) {
    long[] factors = new long[form.size()];
    Arrays.setAll(factors, i -> other.factorOf(form.atom(i)) == 0 ? 0 : form.factor(i));
    return form.with(factors, 0);
  }

  /** {@code x%n} as {@code x - x/n*n}, if terms of {@code x} then cancel. */
  private void throughQuotient(Linear form, int term) {
    Binary mod = (Binary) form.atom(term);
    Linear x = Linear.of(mod.left());
    UOp quotient = mod.left().div(mod.right());
    if (form.overlaps(x) && Products.isExact(quotient)) {
      Linear multiple = Products.multiply(Linear.of(quotient), Linear.of(mod.right()), dtype);
      found.add(form.replace(term, x.minus(multiple)));
    }
  }

  /** {@code x/n*n} as {@code x - x%n}, if terms of {@code x} then cancel. */
  private void throughRemainder(Linear form, int term) {
    for (UOp factor : Products.factors(form.atom(term))) {
      if (Atoms.is(BinaryOp.IDIV, factor) && Products.isExact(factor)) {
        Linear x = Linear.of(Atoms.left(factor));
        Linear n = Linear.of(Atoms.right(factor));
        Linear multiple = Products.multiply(Linear.atom(factor), n, dtype);
        if (form.overlaps(x) && multiple.size() == 1) {
          long scale = form.factorOf(multiple.atom(0)) / multiple.factor(0);
          Linear rest = Linear.atom(Atoms.left(factor).mod(Atoms.right(factor)));
          found.add(form.plus(scale, x.minus(rest).minus(multiple)));
        }
      }
    }
  }

  /** The polynomial as it stands, and with each variable, or that plus a constant, taken out. */
  private void factor(Linear polynomial) {
    found.add(polynomial);
    for (UOp variable : Polynomials.variables(polynomial)) {
      Linear x = Linear.atom(variable);
      Split split = Polynomials.divide(polynomial, x);
      found.add(Products.multiply(split.quotient(), x, dtype).plus(split.rest()));
      Linear root = Polynomials.linearFactor(polynomial, variable);
      if (root != null) {
        Linear others = Polynomials.divide(polynomial, root).quotient();
        found.add(Products.multiply(others, root, dtype));
      }
    }
  }
}
