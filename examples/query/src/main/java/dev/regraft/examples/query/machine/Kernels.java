package dev.regraft.examples.query.machine;

import dev.regraft.examples.query.ir.ArithmeticOp;
import dev.regraft.examples.query.ir.Comparison;
import dev.regraft.examples.query.ir.Expr.Arithmetic;
import dev.regraft.examples.query.ir.QueryException;
import dev.regraft.examples.query.ir.Type;

/** The loops of the stack machine. One that takes no {@code out} leaves its result in {@code a}. */
final class Kernels {
  private Kernels() {}

  static void eitherNull(Batch a, Batch b, Batch out, int rows) {
    for (int i = 0; i < rows; i++) {
      out.nulls[i] = (byte) (a.nulls[i] | b.nulls[i]);
    }
  }

  static void not(Batch a, int rows) {
    for (int i = 0; i < rows; i++) {
      a.numbers[i] ^= 1;
    }
  }

  static void isNull(Batch a, int rows) {
    for (int i = 0; i < rows; i++) {
      a.numbers[i] = a.nulls[i];
      a.nulls[i] = 0;
    }
  }

  /** A 0 decides an {@code and}, and a 1 an {@code or}, even if the other side is null. */
  static void connect(long decisive, Batch a, Batch b, Batch out, int rows) {
    for (int i = 0; i < rows; i++) {
      long aNull = a.nulls[i];
      long bNull = b.nulls[i];
      long undecided =
          (aNull | (a.numbers[i] ^ decisive)) & (bNull | (b.numbers[i] ^ decisive)) & 1;
      out.numbers[i] = decisive ^ undecided;
      out.nulls[i] = (byte) (undecided & (aNull | bNull));
    }
  }

  static void compare(Comparison op, Type type, Batch a, Batch b, Batch out, int rows) {
    eitherNull(a, b, out, rows);
    if (type == Type.TEXT) {
      for (int i = 0; i < rows; i++) {
        out.numbers[i] = out.isNull(i) ? 0 : op.test(a.texts[i].compareTo(b.texts[i]));
      }
    } else if (type == Type.FLOAT) {
      for (int i = 0; i < rows; i++) {
        out.numbers[i] = op.test(Comparison.order(a.getFloat(i), b.getFloat(i)));
      }
    } else {
      for (int i = 0; i < rows; i++) {
        out.numbers[i] = op.test(Comparison.order(a.numbers[i], b.numbers[i]));
      }
    }
  }

  static void between(Type type, Batch a, Batch low, Batch high, int rows) {
    compare(Comparison.GE, type, a, low, low, rows);
    compare(Comparison.LE, type, a, high, high, rows);
    connect(0, low, high, a, rows);
  }

  static void arithmetic(Arithmetic source, Batch a, Batch b, int rows) {
    ArithmeticOp op = source.op();
    eitherNull(a, b, a, rows);
    if (op.divides()) {
      checkDivisors(source, a, b, rows);
    }
    if (source.type() == Type.INT) {
      for (int i = 0; i < rows; i++) {
        a.numbers[i] = op.apply(a.numbers[i], b.numbers[i]);
      }
    } else {
      for (int i = 0; i < rows; i++) {
        a.setFloat(i, op.apply(a.getFloat(i), b.getFloat(i)));
      }
    }
  }

  private static void checkDivisors(Arithmetic source, Batch result, Batch divisor, int rows) {
    for (int i = 0; i < rows; i++) {
      if (source.type() == Type.INT ? divisor.numbers[i] == 0 : divisor.getFloat(i) == 0) {
        if (!result.isNull(i)) {
          throw QueryException.divisionByZero(source);
        }
        divisor.numbers[i] = 1; // The result is null anyway, and Java must not throw.
      }
    }
  }

  static void abs(Type type, Batch a, int rows) {
    for (int i = 0; i < rows; i++) {
      if (type == Type.INT) {
        a.numbers[i] = Math.abs(a.numbers[i]);
      } else {
        a.setFloat(i, Math.abs(a.getFloat(i)));
      }
    }
  }

  static void coalesce(Type type, Batch a, Batch b, int rows) {
    for (int i = 0; i < rows; i++) {
      if (a.isNull(i)) {
        b.copyRow(i, a, i, type);
      }
    }
  }

  static void toInt(Type from, Batch a, int rows) {
    // A bool is 0 or 1 already.
    for (int i = 0; from == Type.FLOAT && i < rows; i++) {
      a.numbers[i] = (long) a.getFloat(i);
    }
  }

  static void toFloat(Batch a, int rows) {
    for (int i = 0; i < rows; i++) {
      a.setFloat(i, (double) a.numbers[i]);
    }
  }
}
