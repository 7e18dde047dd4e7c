package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.UOp;
import org.jspecify.annotations.Nullable;

/** A form as {@code quotient * divisor + rest}. */
record Split(Linear quotient, Linear rest) {
  /** How a factor is reduced modulo the divisor. */
  private enum Residue {
    KEPT,
    NEAREST,
    POSITIVE
  }

  private static final Residue[] RESIDUES = Residue.values();

  /** The split whose rest is always in {@code 0..divisor - 1}, or null if none is found. */
  static @Nullable Split exact(Linear x, long divisor) {
    for (Residue residue : RESIDUES) {
      long low = x.constant();
      long width = 0;
      boolean reduced = false;
      for (int i = 0; i < x.size() && width < divisor; i++) {
        UOp atom = x.atom(i);
        long factor = reduce(x.factor(i), divisor, residue);
        reduced |= factor != 0;

        long span = Linear.multiplyAdd(Math.abs(factor), atom.vmax() - atom.vmin(), width);
        low = Linear.multiplyAdd(factor, factor > 0 ? atom.vmin() : atom.vmax(), low);
        width = span < 0 || low == Long.MIN_VALUE ? divisor : span;
      }
      if (width < divisor && Math.floorMod(low, divisor) < divisor - width) {
        long[] factors = new long[x.size()];
        long[] quotients = new long[x.size()];
        for (int i = 0; i < factors.length; i++) {
          factors[i] = reduce(x.factor(i), divisor, residue);
          quotients[i] = (x.factor(i) - factors[i]) / divisor;
        }
        long bucket = Math.floorDiv(low, divisor);
        return new Split(
            x.with(quotients, bucket),
            x.with(factors, x.constant()).plus(-bucket, Linear.constant(divisor)));
      }
      if (!reduced) {
        return null;
      }
    }
    return null;
  }

  private static long reduce(long factor, long divisor, Residue residue) {
    long rest = Math.abs(factor) < divisor ? factor : factor % divisor;
    long positive = rest < 0 ? rest + divisor : rest;
    return switch (residue) {
      case KEPT -> rest;
      case NEAREST -> positive > divisor - positive ? positive - divisor : positive;
      case POSITIVE -> positive;
    };
  }

  /**
   * The largest {@code g} that gives an {@link #exact} split, among the divisors that the factors
   * share with {@code multiple}, but for that itself. 1 if there is none. Any number divides 0.
   */
  static long coarsestStep(Linear x, long multiple) {
    long best = 1;
    for (int i = 0; i < x.size(); i++) {
      long own = Linear.gcd(x.factor(i), multiple);
      long shared = own;
      for (int j = 0; j < x.size() && shared > best; j++) {
        shared =
            Math.abs(x.factor(j)) > Math.abs(x.factor(i))
                ? Linear.gcd(x.factor(j), shared)
                : shared;
      }
      if (own > best && own != multiple && exact(x, own) != null) {
        best = own;
      } else if (shared > best && shared != own && exact(x, shared) != null) {
        best = shared;
      }
    }
    return best;
  }
}
