package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import org.jspecify.annotations.Nullable;

/**
 * Puts quotients and remainders in a sum back together. Each method gives null where it finds none.
 *
 * <p>The two have been simplified apart, so their dividends seldom look alike. A remainder's
 * partner is found by simplifying the quotient that it would have.
 */
public final class Recombiner {
  private Recombiner() {}

  /** {@code x%n + x/n*n} as {@code x}. */
  public static @Nullable UOp whole(UOp sum) {
    Linear form = Linear.of(sum);
    for (int i = 0; i < form.size() && form.size() > 1; i++) {
      Linear joined = withQuotient(form, i);
      if (joined != null) {
        return joined.toNode(sum.dtype());
      }
    }
    return null;
  }

  /** {@code x%n + x/n%m*n} as {@code x % (n*m)}. */
  public static @Nullable UOp digits(UOp sum) {
    Linear form = Linear.of(sum);
    for (int i = 0; i < form.size(); i++) {
      long n = Divider.divisorOf(BinaryOp.MOD, form.atom(i));
      for (int j = 0; n != 0 && j < form.size(); j++) {
        long m = Divider.divisorOf(BinaryOp.MOD, form.atom(j));
        if (m != 0 && form.factor(j) == Linear.multiplyAdd(form.factor(i), n, 0)) {
          Linear both = digits(form.atom(i), n, Divider.dividendOf(form.atom(j)), m);
          if (both != null) {
            return form.replace(j, Linear.ZERO)
                .plus(form.factor(i), both.minus(Linear.atom(form.atom(i))))
                .toNode(sum.dtype());
          }
        }
      }
    }
    return null;
  }

  private static @Nullable Linear digits(UOp low, long n, Linear high, long m) {
    Linear x = Divider.dividendOf(low);
    Linear both = Linear.atom(low).plus(n, high);
    for (int i = 0; i < both.size(); i++) {
      Linear joined = both.atom(i).equals(low) ? withQuotient(both, i) : null;
      if (joined != null && (sameSign(x, high) || joined.minus(x).isZero())) {
        return new Divider(low.dtype()).divide(true, joined, Linear.multiplyAdd(n, m, 0));
      }
    }
    return null;
  }

  private static boolean sameSign(Linear a, Linear b) {
    return (a.min() >= 0 && b.min() >= 0) || (a.max() <= 0 && b.max() <= 0);
  }

  /** The form without the remainder at {@code term} and without its quotient, if it has both. */
  private static @Nullable Linear withQuotient(Linear form, int term) {
    long n = Divider.divisorOf(BinaryOp.MOD, form.atom(term));
    if (n == 0) {
      return null;
    }
    Binary mod = (Binary) form.atom(term);
    long scale = Linear.multiplyAdd(form.factor(term), n, 0);
    for (int j = 0; j < form.size(); j++) {
      if (j != term && form.atom(j) instanceof Binary partner && form.factor(j) % scale == 0) {
        Linear quotient = inTermsOf(quotient(mod, n), partner);
        if (quotient != null && quotient.factorOf(partner) == form.factor(j) / scale) {
          Linear joined = form.replace(term, Linear.of(mod.left()).plus(-n, quotient));
          if (divisions(joined) < divisions(form) + divisions(Linear.of(mod.left())) - 1) {
            return joined;
          }
        }
      }
    }
    return null;
  }

  private static int divisions(Linear form) {
    int count = 0;
    for (int i = 0; i < form.size(); i++) {
      count += Atoms.isDivision(form.atom(i)) ? 1 : 0;
    }
    return count;
  }

  private static Linear quotient(Binary mod, long n) {
    Linear form = Notes.on(mod).quotientForm;
    if (form == null) {
      form = new Divider(mod.dtype()).divide(false, Linear.of(mod.left()), n);
      Notes.on(mod).quotientForm = form;
    }
    return form;
  }

  /** The quotient with {@code partner} in it, which may differ from its own atom by multiples. */
  private static @Nullable Linear inTermsOf(Linear quotient, Binary partner) {
    if (quotient.factorOf(partner) != 0) {
      return quotient;
    }
    long d = Divider.divisorOf(BinaryOp.IDIV, partner);
    for (int i = 0; d != 0 && i < quotient.size(); i++) {
      if (Divider.divisorOf(BinaryOp.IDIV, quotient.atom(i)) == d) {
        Linear own = Divider.dividendOf(quotient.atom(i));
        Linear other = Divider.dividendOf(partner);
        Linear gap = own.minus(other);
        if (sameSign(own, other) && gap.isBounded() && gap.content() % d == 0) {
          return quotient.replace(i, gap.dividedBy(d).plus(Linear.atom(partner)));
        }
      }
    }
    return null;
  }

  /** {@code x/n + x%n/m} as {@code (x + n - m)/n}, where the second term is 0 or 1. */
  public static @Nullable UOp carry(UOp sum) {
    Linear form = Linear.of(sum);
    for (int i = 0; i < form.size(); i++) {
      UOp bit = form.atom(i);
      if (bit.vmax() != 1 || !Atoms.isDivision(bit)) {
        continue;
      }
      long m = Math.max(1, Divider.divisorOf(BinaryOp.IDIV, bit));
      UOp mod = m == 1 ? bit : Atoms.left(bit);
      long n = Divider.divisorOf(BinaryOp.MOD, mod);
      if (m < n && n - m <= m && Atoms.left(mod).vmin() >= 0) {
        Linear rest = form.without(i).plus(-form.factor(i), quotient((Binary) mod, n));
        if (rest.isValid() && divisions(rest) == divisions(form) - 2) {
          Linear x = Divider.dividendOf(mod).plus(n - m);
          return rest.plus(form.factor(i), new Divider(sum.dtype()).divide(false, x, n))
              .toNode(sum.dtype());
        }
      }
    }
    return null;
  }

  /** {@code x - x/n*n} as {@code x%n}. */
  public static @Nullable UOp remainder(UOp sum) {
    Linear form = Linear.of(sum);
    for (int i = 0; i < form.size() && form.size() > 1; i++) {
      long n = Divider.divisorOf(BinaryOp.IDIV, form.atom(i));
      if (n != 0 && form.factor(i) % n == 0) {
        long scale = form.factor(i) / n;
        Linear x = Divider.dividendOf(form.atom(i));
        Linear rest = form.without(i).plus(scale, x);
        if (rest.isValid() && rest.size() + x.size() < form.size()) {
          return rest.plus(-scale, new Divider(sum.dtype()).divide(true, x, n)).toNode(sum.dtype());
        }
      }
    }
    return null;
  }
}
