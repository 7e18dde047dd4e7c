package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Division and remainder by a divisor that is not constant. Null means that nothing applies. */
public final class VariableDivider {
  private VariableDivider() {}

  /** {@code (a*n*2) / (n*m*4)} as {@code a / (m*2)}, which is exact for any signs. */
  public static @Nullable UOp cancel(BinaryOp op, UOp dividend, UOp divisor) {
    DType dtype = dividend.dtype();
    Linear x = Linear.of(dividend);
    Linear d = Linear.of(divisor);
    if (!x.isBounded() || !d.isBounded() || x.size() == 0 || d.size() == 0) {
      return null;
    }
    long common = Linear.gcd(x.content(), d.content());
    if (common > 1) {
      return scaled(op, x.dividedBy(common), d.dividedBy(common), Linear.constant(common), dtype);
    }
    long content = Sums.signedContent(d);
    UOp primitive = d.dividedBy(content).toNode(dtype);
    for (UOp factor : primitive == null ? List.<UOp>of() : Products.factors(primitive)) {
      Split split = Products.split(x, factor, 1);
      Linear others =
          split.rest().isZero()
              ? Products.cancel(Objects.requireNonNull(primitive), List.of(factor))
              : null;
      if (others != null) {
        return scaled(op, split.quotient(), others.times(content), Linear.of(factor), dtype);
      }
    }
    return null;
  }

  /** {@code x % (n*k) % n} as {@code x % n}, and {@code x % (n*k) / n} as {@code x/n % k}. */
  public static @Nullable UOp ofRemainder(BinaryOp op, UOp x, UOp modulus, UOp divisor) {
    DType dtype = x.dtype();
    Linear d = Linear.of(divisor);
    Linear k = Products.quotient(Linear.of(modulus), d, dtype);
    if (k == null || k.isZero()) {
      return null;
    }
    Linear inner = divide(op, Linear.of(x), d, dtype);
    return (op == BinaryOp.MOD ? inner : divide(BinaryOp.MOD, inner, k, dtype)).toNode(dtype);
  }

  /** {@code (x*common) op (d*common)}. */
  private static @Nullable UOp scaled(BinaryOp op, Linear x, Linear d, Linear common, DType dtype) {
    Linear result = divide(op, x, d, dtype);
    return (op == BinaryOp.MOD ? Products.multiply(result, common, dtype) : result).toNode(dtype);
  }

  private static Linear divide(BinaryOp op, Linear x, Linear d, DType dtype) {
    UOp dividend = x.toNode(dtype);
    UOp divisor = d.toNode(dtype);
    // The least value divided by -1 would wrap.
    return dividend == null
            || divisor == null
            || (!dtype.isUnsigned() && dividend.vmin() == dtype.min())
        ? Linear.INVALID
        : Linear.atom(dividend.apply(op, divisor));
  }

  /** {@code (a*n + b) / n} as {@code a + b/n}, where nothing is negative. */
  public static @Nullable UOp multiples(BinaryOp op, UOp dividend, UOp divisor) {
    DType dtype = dividend.dtype();
    Linear x = Linear.of(dividend);
    Linear d = Linear.of(divisor);
    if (!x.isBounded() || !d.isBounded() || d.size() == 0 || x.min() < 0 || d.min() < 0) {
      return null;
    }
    long k = d.content();
    Linear unit = d.dividedBy(k);
    UOp primitive = unit.toNode(dtype);
    if (primitive == null) {
      return null;
    }
    Split whole = Products.split(x, primitive, k);
    if (!whole.quotient().isZero() && whole.rest().min() >= 0) {
      Linear inner = divide(op, whole.rest(), d, dtype);
      return (op == BinaryOp.MOD ? inner : inner.plus(whole.quotient().dividedBy(k))).toNode(dtype);
    }
    if (k == 1 || op == BinaryOp.MOD) {
      return null;
    }
    Split fine = Products.split(x, primitive, 1);
    boolean small =
        fine.rest().min() >= 0 && Prover.neverNegative(unit.minus(fine.rest()).plus(-1));
    return small ? new Divider(dtype).divide(false, fine.quotient(), k).toNode(dtype) : null;
  }
}
