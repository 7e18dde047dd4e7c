package dev.regraft.symbolic.linear;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for an integer point that satisfies linear inequalities, by Fourier-Motzkin elimination.
 *
 * <p>A row claims that its product with the point is never negative. Column 0 is the constant, so
 * the point has 1 there. Only a refutation is certain: a row that overflows is left out, and when
 * the budget is spent any point is given.
 */
final class Solver {
  private static final int MAX_ROWS = 150;
  private static final int MAX_BAND = 16;

  /** The claim that {@code row} is in {@code 0..width}. */
  @SuppressWarnings("ArrayRecordComponent") // Bands are never compared.
  private record Band(long[] row, long width) {}

  /** A change of variables that takes {@code shift} from one unknown. */
  @SuppressWarnings("ArrayRecordComponent") // Substitutions are never compared.
  private record Substitution(int column, long[] shift) {
    long[] applyTo(long[] row) {
      return row[column] == 0 ? row : combine(1, row, -row[column], shift);
    }
  }

  private int budget;

  /** The budget counts the rows of all problems and of their subproblems. */
  Solver(int budget) {
    this.budget = budget;
  }

  boolean isExhausted() {
    return budget < 0;
  }

  /** A point, or null if there is none. Each row has {@code columns} entries. */
  long @Nullable [] solve(List<long[]> given, int columns) {
    budget -= given.size() + 1;
    List<long[]> rows = new ArrayList<>(given.size());
    long[] hashes = new long[given.size()];
    List<long[]> equations = new ArrayList<>();
    Band narrowest = null;
    for (int i = 0; i < given.size() && !isExhausted(); i++) {
      long[] row = tightened(given.get(i));
      if (smallestColumn(row) == 0) {
        if (row[0] < 0) {
          return null;
        }
        continue;
      }
      Band band = add(rows, hashes, row);
      if (band != null && band.width < 0) {
        return null;
      } else if (band != null && band.width == 0) {
        equations.add(band.row);
      } else if (band != null && (narrowest == null || band.width < narrowest.width)) {
        narrowest = band;
      }
    }
    if (!equations.isEmpty()) {
      return solveEquations(rows, equations, columns);
    }
    if (rows.isEmpty() || rows.size() > MAX_ROWS || isExhausted()) {
      long[] origin = new long[columns];
      origin[0] = 1;
      return origin;
    }
    int column = cheapestColumn(rows, columns);
    long[] point = solve(eliminate(rows, column), columns);
    if (point == null || extend(point, rows, column) || narrowest == null) {
      return point;
    }
    // There may be only fractions between the bounds, so each value of a remainder is tried.
    return narrowest.width < MAX_BAND ? solveEachValue(rows, narrowest) : point;
  }

  /** Over the integers, {@code 2x - 1 >= 0} is {@code x - 1 >= 0}. */
  private static long[] tightened(long[] row) {
    long common = 0;
    for (int i = 1; i < row.length && common != 1; i++) {
      common = row[i] == 0 ? common : Linear.gcd(row[i], common);
    }
    return common <= 1 ? row : divide(row, common);
  }

  private static long[] divide(long[] row, long divisor) {
    long[] result = new long[row.length];
    Arrays.setAll(result, i -> Math.floorDiv(row[i], divisor));
    return result;
  }

  /** Keeps the tighter of parallel rows. Gives the band that the row makes with an opposite one. */
  private static @Nullable Band add(List<long[]> rows, long[] hashes, long[] row) {
    // The hash is linear, so that of an opposite row is its negation.
    long hash = 0;
    for (int i = 1; i < row.length; i++) {
      hash = hash * 1_000_003 + row[i];
    }
    Band band = null;
    boolean isNew = true;
    for (int i = 0; i < rows.size(); i++) {
      long[] other = rows.get(i);
      if (hashes[i] == hash && isParallel(row, other, 1)) {
        rows.set(i, row[0] < other[0] ? row : other);
        isNew = false;
      } else if (hashes[i] == -hash && isParallel(row, other, -1)) {
        long width = Linear.multiplyAdd(1, row[0], other[0]);
        band = width == Long.MIN_VALUE ? null : new Band(row, width);
      }
    }
    if (isNew) {
      hashes[rows.size()] = hash;
      rows.add(row);
    }
    return band;
  }

  private static boolean isParallel(long[] a, long[] b, int sign) {
    for (int i = 1; i < a.length; i++) {
      if (a[i] != sign * b[i]) {
        return false;
      }
    }
    return true;
  }

  /** The unknown with the smallest factor, or 0 if the row has none. */
  private static int smallestColumn(long[] row) {
    int best = 0;
    for (int i = 1; i < row.length; i++) {
      best = row[i] != 0 && (best == 0 || Math.abs(row[i]) < Math.abs(row[best])) ? i : best;
    }
    return best;
  }

  /**
   * Solves each equation for an unknown with the factor 1. Without one, a change of variables makes
   * the factors smaller, as a step of Euclid's algorithm does. The rows include the equations.
   */
  private long @Nullable [] solveEquations(List<long[]> rows, List<long[]> equations, int columns) {
    Deque<Substitution> made = new ArrayDeque<>();
    while (!equations.isEmpty()) {
      long[] equation = equations.get(0);
      int column = smallestColumn(equation);
      if (column > 0) {
        long[] shift = divide(equation, equation[column]);
        shift[column] = Math.abs(equation[column]) == 1 ? 1 : 0;
        Substitution substitution = new Substitution(column, shift);
        rows.replaceAll(substitution::applyTo);
        equations.replaceAll(substitution::applyTo);
        made.push(substitution);
      }
      // One equation is taken to its end, since steps on two in turn can undo each other.
      int next = smallestColumn(equations.get(0));
      if (next == 0 || next == column) {
        equations.remove(0);
      }
    }
    long[] point = solve(rows, columns);
    if (point != null) {
      made.forEach(step -> point[step.column] -= product(step.shift, point));
    }
    return point;
  }

  private long @Nullable [] solveEachValue(List<long[]> rows, Band band) {
    long[] point = null;
    for (long value = 0; value <= band.width && point == null; value++) {
      long[] equation = band.row.clone();
      equation[0] = Linear.multiplyAdd(-1, value, equation[0]);
      if (equation[0] == Long.MIN_VALUE) {
        return solve(List.of(), equation.length);
      }
      List<long[]> pinned = new ArrayList<>(rows);
      pinned.add(equation);
      pinned.add(combine(-1, equation, 0, equation));
      point = solve(pinned, equation.length);
    }
    return point;
  }

  /** The unknown whose elimination adds the fewest rows, among those where it loses nothing. */
  private static int cheapestColumn(List<long[]> rows, int columns) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int column = 1; column < columns; column++) {
      int lower = 0;
      int upper = 0;
      boolean scaledLower = false;
      boolean scaledUpper = false;
      for (long[] row : rows) {
        lower += row[column] > 0 ? 1 : 0;
        upper += row[column] < 0 ? 1 : 0;
        scaledLower |= row[column] > 1;
        scaledUpper |= row[column] < -1;
      }
      int cost = lower * upper - lower - upper + (scaledLower && scaledUpper ? MAX_ROWS : 0);
      if (lower + upper > 0 && cost < least) {
        least = cost;
        best = column;
      }
    }
    return best;
  }

  private static List<long[]> eliminate(List<long[]> rows, int column) {
    List<long[]> result = new ArrayList<>();
    for (long[] low : rows) {
      if (low[column] == 0) {
        result.add(low);
      }
      for (int i = 0; low[column] > 0 && i < rows.size(); i++) {
        long[] high = rows.get(i);
        if (high[column] < 0) {
          result.add(combine(-high[column], low, low[column], high));
        }
      }
    }
    return result;
  }

  /** {@code j*a + k*b}, or a row that claims nothing if that overflows. */
  private static long[] combine(long j, long[] a, long k, long[] b) {
    long[] sum = new long[a.length];
    for (int i = 0; i < sum.length; i++) {
      long first = Linear.multiplyAdd(j, a[i], 0);
      sum[i] = Linear.multiplyAdd(k, b[i], first);
      if (first == Long.MIN_VALUE || sum[i] == Long.MIN_VALUE) {
        return new long[a.length];
      }
    }
    return sum;
  }

  /** Gives the eliminated unknown its value nearest to zero. False if no integer fits. */
  private static boolean extend(long[] point, List<long[]> rows, int column) {
    long least = Long.MIN_VALUE;
    long greatest = Long.MAX_VALUE;
    point[column] = 0;
    for (long[] row : rows) {
      if (row[column] > 0) {
        least = Math.max(least, -Math.floorDiv(product(row, point), row[column]));
      } else if (row[column] < 0) {
        greatest = Math.min(greatest, Math.floorDiv(product(row, point), -row[column]));
      }
    }
    point[column] = Math.max(least, Math.min(greatest, 0));
    return least <= greatest;
  }

  private static long product(long[] row, long[] point) {
    long sum = 0;
    for (int i = 0; i < row.length; i++) {
      sum += row[i] * point[i];
    }
    return sum;
  }
}
