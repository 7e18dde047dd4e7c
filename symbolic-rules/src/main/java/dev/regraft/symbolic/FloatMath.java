package dev.regraft.symbolic;

import java.math.BigDecimal;

/**
 * The operators on floats, the same on every machine. A {@code float32} is computed as a double and
 * rounded once, which for the basic operators is the IEEE result.
 */
final class FloatMath {
  private static final double LN_2 = StrictMath.log(2);

  private FloatMath() {}

  static ConstValue unary(UnaryOp op, DType dtype, double a) {
    double result =
        switch (op) {
          case NEG -> -a;
          case ABS -> Math.abs(a);
          case SQRT -> Math.sqrt(a);
          case RSQRT -> 1 / Math.sqrt(a);
          case EXP -> StrictMath.exp(a);
          case EXP2 -> StrictMath.pow(2, a);
          case LOG -> StrictMath.log(a);
          case LOG2 -> log2(a);
          case SIN -> StrictMath.sin(a);
          case COS -> StrictMath.cos(a);
          case TAN -> StrictMath.tan(a);
          case RECIPROCAL -> 1 / a;
          case TRUNC -> a < 0 ? Math.ceil(a) : Math.floor(a);
          case FLOOR -> Math.floor(a);
          case CEIL -> Math.ceil(a);
          case ROUND -> Math.rint(a);
          case SIGN -> Math.signum(a);
          case ERF -> erf(a);
          case SQUARE -> a * a;
          case NOT -> throw new AssertionError(op);
        };
    return rounded(dtype, result);
  }

  static ConstValue binary(BinaryOp op, DType dtype, double a, double b) {
    return switch (op) {
      case ADD -> rounded(dtype, a + b);
      case SUB -> rounded(dtype, a - b);
      case MUL -> rounded(dtype, a * b);
      case FDIV -> rounded(dtype, a / b);
      case MOD -> rounded(dtype, a % b);
      case MAX -> rounded(dtype, Math.max(a, b));
      case MIN -> rounded(dtype, Math.min(a, b));
      case POW -> rounded(dtype, pow(a, b));
      case LT -> ConstValue.of(a < b);
      case LE -> ConstValue.of(a <= b);
      case EQ -> ConstValue.of(a == b);
      case NE -> ConstValue.of(a != b);
      case GT -> ConstValue.of(a > b);
      case GE -> ConstValue.of(a >= b);
      default -> throw new AssertionError(op);
    };
  }

  private static ConstValue rounded(DType dtype, double value) {
    return ConstValue.of(dtype.bits() == 32 ? (float) value : value);
  }

  /** As IEEE 754 has it. Java differs in giving NaN for these powers of 1 and -1. */
  private static double pow(double a, double b) {
    return a == 1 || (a == -1 && Double.isInfinite(b)) ? 1 : StrictMath.pow(a, b);
  }

  /** Exact on powers of two. */
  private static double log2(double a) {
    double estimate = StrictMath.log(a) / LN_2;
    double nearest = Math.rint(estimate);
    return Math.scalb(1.0, (int) nearest) == a ? nearest : estimate;
  }

  /** The series of erf(x) times exp(x^2), whose terms all have one sign and so do not cancel. */
  private static double erf(double x) {
    if (!(Math.abs(x) < 6)) {
      return Math.signum(x);
    }
    double sum = x;
    double term = x;
    for (int n = 3; Math.abs(term) > 1e-17 * Math.abs(sum); n += 2) {
      term *= 2 * x * x / n;
      sum += term;
    }
    return Math.max(-1, Math.min(1, 2 / Math.sqrt(Math.PI) * StrictMath.exp(-x * x) * sum));
  }

  static ConstValue fromInteger(long value, DType from, DType to) {
    if (value >= 0 || !from.isUnsigned()) {
      return ConstValue.of(value).as(to);
    }
    // Halved with a sticky low bit, so that it is rounded only once.
    return ConstValue.of(2 * ConstValue.of(value >>> 1 | (value & 1)).as(to).asDouble());
  }

  static ConstValue toInteger(double value, DType to) {
    if (to.isUnsigned() && to.bits() == 64 && value >= 0x1p63) {
      return ConstValue.of(value >= 0x1p64 ? -1 : new BigDecimal(value).longValue());
    }
    return ConstValue.of(
        Math.max(to.isUnsigned() ? 0 : to.min(), Math.min(to.max(), (long) value)));
  }
}
