package dev.regraft.symbolic;

import java.util.List;

/**
 * Interval arithmetic for {@link UOp#vmin} and {@link UOp#vmax}.
 *
 * <p>A result that may wrap or overflow gets the whole range of its type. Rules rely on the
 * converse: arithmetic with narrower bounds is exact.
 */
record Bounds(long min, long max) {
  static Bounds of(UOp node) {
    return new Bounds(node.vmin(), node.vmax());
  }

  static Bounds of(ConstValue value, DType dtype) {
    return value.isFloat() ? whole(dtype) : within(dtype, value.asLong(), value.asLong());
  }

  static Bounds ofValues(List<ConstValue> values, DType dtype) {
    Bounds all = of(values.get(0), dtype);
    for (ConstValue value : values) {
      all = all.join(of(value, dtype));
    }
    return all;
  }

  static Bounds union(List<UOp> nodes) {
    Bounds all = of(nodes.get(0));
    for (UOp node : nodes) {
      all = all.join(of(node));
    }
    return all;
  }

  static Bounds range(UOp end) {
    return opaque(end) ? whole(end.dtype()) : new Bounds(0, Math.max(1, end.vmax()) - 1);
  }

  static Bounds cast(UOp src, DType to) {
    if (opaque(src) || to.isFloat()) {
      return whole(to);
    }
    if (to.isBool()) {
      return truth(src.vmin() > 0 || src.vmax() < 0, src.vmin() == 0 && src.vmax() == 0);
    }
    return within(to, src.vmin(), src.vmax());
  }

  static Bounds unary(UnaryOp op, UOp src) {
    DType dtype = src.dtype();
    long lo = src.vmin();
    long hi = src.vmax();
    if (opaque(src) || (lo == Long.MIN_VALUE && op != UnaryOp.SIGN)) {
      return whole(dtype);
    }
    long nearest = lo > 0 ? lo : hi < 0 ? -hi : 0;
    long farthest = Math.max(-lo, hi);
    return switch (op) {
      case NEG -> within(dtype, -hi, -lo);
      case NOT ->
          dtype.min() == 0
              ? new Bounds(dtype.max() - hi, dtype.max() - lo)
              : within(dtype, ~hi, ~lo);
      case ABS -> within(dtype, nearest, farthest);
      case SIGN -> new Bounds(Long.signum(lo), Long.signum(hi));
      case SQUARE -> product(dtype, nearest, farthest, nearest, farthest);
      default -> whole(dtype);
    };
  }

  static Bounds binary(BinaryOp op, UOp left, UOp right) {
    DType dtype = left.dtype();
    if (opaque(left) || opaque(right)) {
      return whole(op.isComparison() ? DType.BOOL : dtype);
    }
    long a = left.vmin();
    long b = left.vmax();
    long c = right.vmin();
    long d = right.vmax();
    return switch (op) {
      case ADD -> sum(dtype, a, b, c, d);
      case SUB -> c == Long.MIN_VALUE ? whole(dtype) : sum(dtype, a, b, -d, -c);
      case MUL -> left.equals(right) ? unary(UnaryOp.SQUARE, left) : product(dtype, a, b, c, d);
      case IDIV -> quotient(dtype, a, b, c, d);
      case MOD -> remainder(dtype, a, b, c, d);
      case MAX -> new Bounds(Math.max(a, c), Math.max(b, d));
      case MIN -> new Bounds(Math.min(a, c), Math.min(b, d));
      case LT -> truth(b < c, a >= d);
      case LE -> truth(b <= c, a > d);
      case GT -> truth(a > d, b <= c);
      case GE -> truth(a >= d, b < c);
      case EQ -> truth(a == d && b == c, b < c || d < a);
      case NE -> truth(b < c || d < a, a == d && b == c);
      case AND, OR, XOR -> bitwise(op, a, b, c, d);
      case SHL, SHR -> shift(op, dtype, a, b, c, d);
      case POW, FDIV, THREEFRY -> whole(dtype);
    };
  }

  static Bounds ternary(TernaryOp op, UOp first, UOp second, UOp third) {
    if (op == TernaryOp.WHERE) {
      return of(second).join(of(third));
    }
    return of(first.mul(second).add(third));
  }

  /** Whether the order of the node's values is not that of its bounds. */
  private static boolean opaque(UOp node) {
    return node.dtype().isFloat() || (node.vmin() < 0 && node.dtype().isUnsigned());
  }

  private static Bounds whole(DType dtype) {
    return new Bounds(dtype.min(), dtype.max());
  }

  private static Bounds within(DType dtype, long lo, long hi) {
    boolean fits = lo >= dtype.min() && hi <= dtype.max() && (lo >= 0 || !dtype.isUnsigned());
    return new Bounds(fits ? lo : dtype.min(), fits ? hi : dtype.max());
  }

  private static Bounds truth(boolean always, boolean never) {
    return new Bounds(always ? 1 : 0, never ? 0 : 1);
  }

  private Bounds join(Bounds other) {
    return new Bounds(Math.min(min, other.min), Math.max(max, other.max));
  }

  private static Bounds sum(DType dtype, long a, long b, long c, long d) {
    long lo = a + c;
    long hi = b + d;
    boolean overflows = (((a ^ lo) & (c ^ lo)) | ((b ^ hi) & (d ^ hi))) < 0;
    return overflows ? whole(dtype) : within(dtype, lo, hi);
  }

  private static Bounds product(DType dtype, long a, long b, long c, long d) {
    if (overflows(a, c) || overflows(a, d) || overflows(b, c) || overflows(b, d)) {
      return whole(dtype);
    }
    return corners(dtype, a * c, a * d, b * c, b * d);
  }

  private static boolean overflows(long x, long y) {
    return Math.multiplyHigh(x, y) != (x * y) >> 63;
  }

  private static Bounds corners(DType dtype, long p, long q, long r, long s) {
    return within(
        dtype, Math.min(Math.min(p, q), Math.min(r, s)), Math.max(Math.max(p, q), Math.max(r, s)));
  }

  /** A zero divisor gives no value, so it is left out. */
  private static Bounds quotient(DType dtype, long a, long b, long c, long d) {
    if ((c == 0 && d == 0) || (a == Long.MIN_VALUE && c <= -1 && d >= -1)) {
      return whole(dtype);
    }
    if (c < 0 && d > 0) {
      return quotient(dtype, a, b, c, -1).join(quotient(dtype, a, b, 1, d));
    }
    long first = c == 0 ? 1 : c;
    long last = d == 0 ? -1 : d;
    return first == last
        ? within(dtype, (first > 0 ? a : b) / first, (first > 0 ? b : a) / first)
        : corners(dtype, a / first, a / last, b / first, b / last);
  }

  private static Bounds remainder(DType dtype, long a, long b, long c, long d) {
    if (c == 0 && d == 0) {
      return whole(dtype);
    }
    if (c == d && c != -1 && a / c == b / c) {
      return new Bounds(a % c, b % c);
    }
    long largest = Math.max(c < 0 ? ~c : 0, d > 0 ? d - 1 : 0);
    return new Bounds(a >= 0 ? 0 : Math.max(a, -largest), b <= 0 ? 0 : Math.min(b, largest));
  }

  private static Bounds bitwise(BinaryOp op, long a, long b, long c, long d) {
    if (op == BinaryOp.AND && (a >= 0 || c >= 0)) {
      return new Bounds(0, a < 0 ? d : c < 0 ? b : Math.min(b, d));
    }
    long used = Math.max(~a, b) | Math.max(~c, d);
    long ones = used == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(used);
    if (a < 0 || c < 0) {
      return new Bounds(~ones, ones);
    }
    return new Bounds(op == BinaryOp.OR ? Math.max(a, c) : 0, ones);
  }

  private static Bounds shift(BinaryOp op, DType dtype, long a, long b, long c, long d) {
    if (c < 0 || d >= dtype.bits()) {
      return whole(dtype);
    }
    if (op == BinaryOp.SHR) {
      return corners(dtype, a >> c, a >> d, b >> c, b >> d);
    }
    return d == 63 ? whole(dtype) : product(dtype, a, b, 1L << c, 1L << d);
  }
}
