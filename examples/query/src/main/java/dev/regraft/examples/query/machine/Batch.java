package dev.regraft.examples.query.machine;

import dev.regraft.examples.query.ir.Type;
import java.time.LocalDate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values of some rows, side by side with their null mask. A bool is 0 or 1, a date its epoch
 * day, and a float its bits. Where the mask is set, the value is whatever was there before.
 */
final class Batch {
  final long[] numbers;
  final String[] texts;

  /** 1 for null, else 0. Loops combine these by arithmetic, as branches would be mispredicted. */
  final byte[] nulls;

  /** Makes room for values of any type. */
  Batch(int rows) {
    numbers = new long[rows];
    texts = new String[rows];
    nulls = new byte[rows];
  }

  /** Makes room for values of one type. */
  Batch(int rows, Type type) {
    numbers = new long[type == Type.TEXT ? 0 : rows];
    texts = new String[type == Type.TEXT ? rows : 0];
    nulls = new byte[rows];
  }

  boolean isNull(int row) {
    return nulls[row] != 0;
  }

  double getFloat(int row) {
    return Double.longBitsToDouble(numbers[row]);
  }

  void setFloat(int row, double value) {
    numbers[row] = Double.doubleToRawLongBits(value);
  }

  LocalDate getDate(int row) {
    return LocalDate.ofEpochDay(numbers[row]);
  }

  @Nullable Object get(int row, Type type) {
    if (isNull(row)) {
      return null;
    }
    return switch (type) {
      case BOOL -> numbers[row] != 0;
      case INT -> numbers[row];
      case FLOAT -> getFloat(row);
      case TEXT -> texts[row];
      case DATE -> getDate(row);
    };
  }

  void set(int row, @Nullable Object value) {
    nulls[row] = (byte) (value == null ? 1 : 0);
    if (value instanceof Boolean flag) {
      numbers[row] = flag ? 1 : 0;
    } else if (value instanceof Long number) {
      numbers[row] = number;
    } else if (value instanceof Double number) {
      setFloat(row, number);
    } else if (value instanceof String text) {
      texts[row] = text;
    } else if (value instanceof LocalDate date) {
      numbers[row] = date.toEpochDay();
    }
  }

  void fill(int rows, Type type, @Nullable Object value) {
    set(0, value);
    Arrays.fill(nulls, 0, rows, nulls[0]);
    if (type == Type.TEXT) {
      Arrays.fill(texts, 0, rows, texts[0]);
    } else {
      Arrays.fill(numbers, 0, rows, numbers[0]);
    }
  }

  void copy(int from, Batch target, int to, int rows, Type type) {
    System.arraycopy(nulls, from, target.nulls, to, rows);
    if (type == Type.TEXT) {
      System.arraycopy(texts, from, target.texts, to, rows);
    } else {
      System.arraycopy(numbers, from, target.numbers, to, rows);
    }
  }

  void copyRow(int from, Batch target, int to, Type type) {
    target.nulls[to] = nulls[from];
    if (type == Type.TEXT) {
      target.texts[to] = texts[from];
    } else {
      target.numbers[to] = numbers[from];
    }
  }
}
