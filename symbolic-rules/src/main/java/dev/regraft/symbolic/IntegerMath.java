package dev.regraft.symbolic;

import org.jspecify.annotations.Nullable;

/** The operators on integers and booleans. Null is the lack of a value. */
final class IntegerMath {
  private static final int[] THREEFRY_ROTATIONS = {13, 15, 26, 6, 17, 29, 16, 24};
  private static final int THREEFRY_PARITY = 0x1BD11BDA;

  private IntegerMath() {}

  static @Nullable ConstValue unary(UnaryOp op, DType dtype, long a) {
    boolean negative = a < 0 && !dtype.isUnsigned();
    return switch (op) {
      case NEG -> binary(BinaryOp.SUB, dtype, 0, a);
      case NOT -> value(dtype, ~a);
      case ABS -> negative ? binary(BinaryOp.SUB, dtype, 0, a) : value(dtype, a);
      case SIGN -> value(dtype, negative ? -1 : a == 0 ? 0 : 1);
      case SQUARE -> binary(BinaryOp.MUL, dtype, a, a);
      default -> throw new AssertionError(op);
    };
  }

  static @Nullable ConstValue binary(BinaryOp op, DType dtype, long a, long b) {
    if (((op == BinaryOp.IDIV || op == BinaryOp.MOD) && b == 0)
        || (dtype.isIndex() && overflows(op, a, b))) {
      return null;
    }
    boolean unsigned = dtype.isUnsigned();
    int order = unsigned ? Long.compareUnsigned(a, b) : Long.compare(a, b);
    int count = (int) b & (dtype.bits() - 1);
    return switch (op) {
      case ADD -> value(dtype, a + b);
      case SUB -> value(dtype, a - b);
      case MUL -> value(dtype, a * b);
      case IDIV -> value(dtype, unsigned ? Long.divideUnsigned(a, b) : a / b);
      case MOD -> value(dtype, unsigned ? Long.remainderUnsigned(a, b) : a % b);
      case MAX -> value(dtype, order >= 0 ? a : b);
      case MIN -> value(dtype, order <= 0 ? a : b);
      case POW -> power(dtype, a, b);
      case LT -> ConstValue.of(order < 0);
      case LE -> ConstValue.of(order <= 0);
      case EQ -> ConstValue.of(order == 0);
      case NE -> ConstValue.of(order != 0);
      case GT -> ConstValue.of(order > 0);
      case GE -> ConstValue.of(order >= 0);
      case AND -> value(dtype, a & b);
      case OR -> value(dtype, a | b);
      case XOR -> value(dtype, a ^ b);
      case SHL -> value(dtype, a << count);
      case SHR -> value(dtype, unsigned ? a >>> count : a >> count);
      case THREEFRY -> value(dtype, threefry(a, b));
      case FDIV -> throw new AssertionError(op);
    };
  }

  private static ConstValue value(DType dtype, long bits) {
    return dtype.isBool() ? ConstValue.of((bits & 1) != 0) : ConstValue.of(dtype.wrap(bits));
  }

  private static boolean overflows(BinaryOp op, long a, long b) {
    return switch (op) {
      case ADD -> ((a ^ (a + b)) & (b ^ (a + b))) < 0;
      case SUB -> ((a ^ b) & (a ^ (a - b))) < 0;
      case MUL -> Math.multiplyHigh(a, b) != (a * b) >> 63;
      case IDIV -> a == Long.MIN_VALUE && b == -1;
      case SHL -> b < 0 || a << b >> b != a;
      case SHR -> b < 0;
      default -> false;
    };
  }

  private static @Nullable ConstValue power(DType dtype, long base, long exponent) {
    if (exponent < 0 && !dtype.isUnsigned()) {
      return null;
    }
    ConstValue result = ConstValue.of(1);
    for (int bit = 63 - Long.numberOfLeadingZeros(exponent); bit >= 0 && result != null; bit--) {
      result = binary(BinaryOp.MUL, dtype, result.asLong(), result.asLong());
      if (result != null && (exponent >>> bit & 1) != 0) {
        result = binary(BinaryOp.MUL, dtype, result.asLong(), base);
      }
    }
    return result;
  }

  private static long threefry(long counter, long key) {
    int[] keys = {(int) key, (int) (key >>> 32), (int) key ^ (int) (key >>> 32) ^ THREEFRY_PARITY};
    int low = (int) counter + keys[0];
    int high = (int) (counter >>> 32) + keys[1];
    for (int round = 0; round < 20; round++) {
      low += high;
      high = Integer.rotateLeft(high, THREEFRY_ROTATIONS[round % 8]) ^ low;
      if (round % 4 == 3) {
        int injection = round / 4 + 1;
        low += keys[injection % 3];
        high += keys[(injection + 1) % 3] + injection;
      }
    }
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }
}
