package dev.regraft.examples.query.machine;

import dev.regraft.examples.query.ir.Type;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The values of one column. Whoever makes a column fills it, and after that nobody writes. */
sealed interface Column {
  static Column allocate(Type type, int rows) {
    return type == Type.BOOL ? new Bits(rows) : new Flat(type, new Batch(rows, type));
  }

  @Nullable Object get(int row);

  /** Copies rows, starting at {@code from}, to the start of a batch. */
  void load(int from, int rows, Batch target);

  /** Copies rows from the start of a batch, to {@code from} and on. */
  void store(int from, int rows, Batch source);

  /** Returns a column of just these rows. */
  Column gather(int[] rows);

  record Flat(Type type, Batch values) implements Column {
    @Override
    public @Nullable Object get(int row) {
      return values.get(row, type);
    }

    @Override
    public void load(int from, int rows, Batch target) {
      values.copy(from, target, 0, rows, type);
    }

    @Override
    public void store(int from, int rows, Batch source) {
      source.copy(0, values, from, rows, type);
    }

    @Override
    public Column gather(int[] rows) {
      Batch kept = new Batch(rows.length, type);
      for (int i = 0; i < rows.length; i++) {
        values.copyRow(rows[i], kept, i, type);
      }
      return new Flat(type, kept);
    }
  }

  /** Bools, 64 to a word. A row in neither bitmap is null. Bits past the last row mean nothing. */
  final class Bits implements Column {
    final long[] isTrue;
    final long[] isFalse;

    Bits(int rows) {
      this(new long[words(rows)], new long[words(rows)]);
    }

    private Bits(long[] isTrue, long[] isFalse) {
      this.isTrue = isTrue;
      this.isFalse = isFalse;
    }

    private static int words(int rows) {
      return (rows + 63) >>> 6;
    }

    private static long bit(long[] bitmap, int row) {
      return (bitmap[row >>> 6] >>> row) & 1;
    }

    /** Returns a view of the same bitmaps, with true and false exchanged. */
    Bits negated() {
      return new Bits(/* isTrue= */ isFalse, /* isFalse= */ isTrue);
    }

    int[] trueRows(int rows) {
      return BitSet.valueOf(isTrue).get(0, rows).stream().toArray();
    }

    @Override
    public @Nullable Object get(int row) {
      return bit(isTrue, row) == bit(isFalse, row) ? null : bit(isTrue, row) != 0;
    }

    @Override
    public void load(int from, int rows, Batch target) {
      for (int i = 0; i < rows; i++) {
        target.numbers[i] = bit(isTrue, from + i);
        target.nulls[i] = (byte) (1 ^ target.numbers[i] ^ bit(isFalse, from + i));
      }
    }

    @Override
    public void store(int from, int rows, Batch source) {
      for (int i = 0, row = from; i < rows; i++, row++) {
        long known = source.nulls[i] ^ 1;
        isTrue[row >>> 6] |= (known & source.numbers[i]) << row;
        isFalse[row >>> 6] |= (known & ~source.numbers[i]) << row;
      }
    }

    @Override
    public Column gather(int[] rows) {
      Bits kept = new Bits(rows.length);
      for (int i = 0; i < rows.length; i++) {
        kept.isTrue[i >>> 6] |= bit(isTrue, rows[i]) << i;
        kept.isFalse[i >>> 6] |= bit(isFalse, rows[i]) << i;
      }
      return kept;
    }
  }
}
