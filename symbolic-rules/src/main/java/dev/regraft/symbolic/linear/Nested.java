package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import org.jspecify.annotations.Nullable;

/** Division and remainder of a form that has a quotient or a remainder among its atoms. */
final class Nested {
  private Nested() {}

  /** {@code x / d}, or null. The sign is that of every value of {@code x}, or 0 if they differ. */
  static @Nullable Linear quotient(Divider divider, Linear x, long d, int sign) {
    // Further terms would have to be multiplied, which costs more than a division saves.
    if (x.size() != 1 || Math.abs(x.factor(0)) != 1) {
      return null;
    }
    long modulus = Divider.divisorOf(BinaryOp.MOD, x.atom(0));
    long divisor = Divider.divisorOf(BinaryOp.IDIV, x.atom(0));
    if (modulus == 0 && divisor == 0) {
      return null;
    }
    Linear inner = Divider.dividendOf(x.atom(0)).times(x.factor(0));
    if (modulus != 0) {
      return x.constant() == 0 ? quotientOfRemainder(divider, inner, modulus, d) : null;
    }
    // With a constant between them, both divisions must round the same way.
    boolean alike =
        x.constant() == 0 || (sign > 0 && inner.min() >= 0) || (sign < 0 && inner.max() <= 0);
    return alike
        ? divider.divide(false, inner.plus(divisor, x.without(0)), product(divisor, d))
        : null;
  }

  /** {@code x % m / d}. */
  private static @Nullable Linear quotientOfRemainder(Divider divider, Linear x, long m, long d) {
    if (m % d == 0) {
      return divider.divide(true, divider.divide(false, x, d), m / d);
    }
    // y/a % m / d is y % (a*m) / (a*d).
    long a = x.isAtom() ? Divider.divisorOf(BinaryOp.IDIV, x.atom(0)) : 0;
    Linear wider =
        a == 0
            ? Linear.INVALID
            : divider.divide(true, Divider.dividendOf(x.atom(0)), product(a, m));
    return wider.isAtom() ? divider.divide(false, wider, product(a, d)) : null;
  }

  /** {@code x % d}, or null. */
  static @Nullable Linear remainder(Divider divider, Linear x, long d, int sign) {
    for (int i = 0; i < x.size(); i++) {
      UOp atom = x.atom(i);
      long modulus = Divider.divisorOf(BinaryOp.MOD, atom);
      long divisor = Divider.divisorOf(BinaryOp.IDIV, atom);
      if (modulus == 0 && divisor == 0) {
        continue;
      }
      // The result stays the same if the atom changes by multiples of its period.
      long period = d / Linear.gcd(x.factor(i), d);
      Linear inner = Divider.dividendOf(atom);
      if (modulus != 0 && modulus % period == 0 && x.isAtom()) {
        return divider.divide(true, inner, d);
      }
      Linear congruent =
          modulus != 0
              ? (modulus % period == 0 ? inner : null)
              : withoutRemainder(divider, inner, divisor, product(divisor, period));
      if (congruent != null && sign != 0) {
        Linear whole = x.replace(i, congruent).times(sign);
        return whole.isBounded()
            ? divider.divide(true, Divider.leastConstant(whole, d).times(sign), d)
            : null;
      }
    }
    return null;
  }

  /**
   * {@code (u%m + v) / d} as {@code (u + v) / d}, if the dividend changes by multiples of period.
   */
  private static @Nullable Linear withoutRemainder(Divider divider, Linear x, long d, long period) {
    for (int i = 0; i < x.size() && x.min() >= 0 && period > 0; i++) {
      long modulus = Divider.divisorOf(BinaryOp.MOD, x.atom(i));
      if (modulus != 0 && modulus % (period / Linear.gcd(x.factor(i), period)) == 0) {
        Linear whole = x.replace(i, Divider.dividendOf(x.atom(i)));
        return whole.min() >= 0 ? divider.divide(false, whole, d) : null;
      }
    }
    return null;
  }

  /** Negative if it overflows, which no divisor may be. */
  private static long product(long a, long b) {
    return Linear.multiplyAdd(a, b, 0);
  }
}
