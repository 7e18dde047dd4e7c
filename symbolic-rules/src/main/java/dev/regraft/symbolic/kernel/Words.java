package dev.regraft.symbolic.kernel;

import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Cast;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Evaluator;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Arithmetic on values held in a {@code long}: an integer, 0 or 1, or the bits of a double. */
public final class Words {
  private Words() {}

  static long of(ConstValue value) {
    return value.isFloat() ? Double.doubleToRawLongBits(value.asDouble()) : value.asLong();
  }

  /** The word for a number, which is rounded if the type is a float. */
  public static long of(double number, DType dtype) {
    return dtype.isFloat()
        ? Double.doubleToRawLongBits(dtype.bits() == 32 ? (float) number : number)
        : (long) number;
  }

  /** The number in a word. */
  public static double number(long word, DType dtype) {
    return dtype.isFloat() ? Double.longBitsToDouble(word) : (double) word;
  }

  private static ConstValue value(long word, DType dtype) {
    if (dtype.isBool()) {
      return ConstValue.of(word != 0);
    }
    return dtype.isFloat() ? ConstValue.of(Double.longBitsToDouble(word)) : ConstValue.of(word);
  }

  /** Padding divides by the zeros that it loads and drops the result, so "no value" gives zero. */
  private static long orZero(Optional<ConstValue> value) {
    return value.isPresent() ? of(value.get()) : 0;
  }

  /** A {@code Unary}, {@code Cast} or {@code BitCast} on one lane. */
  static LongUnaryOperator unary(UOp node) {
    DType from = node.sources().get(0).dtype().element();
    DType to = node.dtype().element();
    if (node instanceof Unary unary) {
      return a -> orZero(Evaluator.unary(unary.op(), from, value(a, from)));
    }
    return node instanceof Cast
        ? a -> of(Evaluator.cast(value(a, from), from, to))
        : a -> of(Evaluator.bitCast(value(a, from), from, to));
  }

  /** The commonest operations skip the evaluator. */
  static LongBinaryOperator binary(BinaryOp op, DType dtype) {
    if (op == BinaryOp.ADD && dtype.isIndex()) {
      return Long::sum;
    } else if (op == BinaryOp.MUL && dtype.isIndex()) {
      return (a, b) -> a * b;
    } else if (op == BinaryOp.ADD && dtype.isFloat()) {
      return (a, b) -> of(number(a, dtype) + number(b, dtype), dtype);
    } else if (op == BinaryOp.MUL && dtype.isFloat()) {
      return (a, b) -> of(number(a, dtype) * number(b, dtype), dtype);
    }
    return (a, b) -> orZero(Evaluator.binary(op, dtype, value(a, dtype), value(b, dtype)));
  }
}
