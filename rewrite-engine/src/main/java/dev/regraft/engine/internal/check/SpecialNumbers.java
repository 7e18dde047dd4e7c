package dev.regraft.engine.internal.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The numbers at which arithmetic stops following its usual laws, the most irregular first. */
final class SpecialNumbers {
  static final List<Integer> WIDTHS = List.of(8, 16, 32, 64);

  static final List<Double> ZEROS_AND_NON_FINITE =
      List.of(0.0, -0.0, 1.0, Double.NaN, Double.POSITIVE_INFINITY, -1.0, Double.NEGATIVE_INFINITY);

  /** Where floats of either width round, overflow or underflow. */
  static final List<Double> ROUNDING_EDGES =
      List.of(
          0.1,
          Double.MAX_VALUE,
          Double.MIN_VALUE,
          (double) Float.MAX_VALUE,
          (double) Float.MIN_VALUE,
          0.5,
          0x1p53,
          0x1p24,
          1.0 / 3,
          1e16,
          1e-8,
          0.25);

  static final List<Double> FLOATS = floats();

  private SpecialNumbers() {}

  /** Returns the special integers within inclusive bounds. */
  static List<Long> between(long min, long max) {
    int width =
        WIDTHS.stream()
            .filter(w -> w == Long.SIZE || (min >= -1L << (w - 1) && max < 1L << w))
            .findFirst()
            .orElseThrow();
    List<Long> ofWidth = integers(width).stream().map(BigInteger::longValue).toList();
    return Stream.of(List.of(0L, 1L, -1L, min, max), ofWidth, List.of(min + 1, max - 1))
        .flatMap(List::stream)
        .filter(value -> min <= value && value <= max)
        .distinct()
        .toList();
  }

  /** Returns the special integers of so many bits, signed and unsigned. */
  static List<BigInteger> integers(int width) {
    Set<BigInteger> all = new LinkedHashSet<>();
    BigInteger min = power(width - 1).negate();
    BigInteger max = mask(width - 1);
    // A narrower type may hide in a wider one, as an int shift does in the arithmetic of longs.
    List<Integer> narrower =
        WIDTHS.stream().filter(w -> w < width).sorted(Comparator.reverseOrder()).toList();
    add(all, 0, 1, -1);
    all.addAll(List.of(min, max, power(width - 1), mask(width)));
    add(all, 2, width - 1, width);
    narrower.forEach(w -> all.addAll(List.of(power(w - 1), power(w), mask(w))));
    add(all, -2, 3);
    all.addAll(List.of(min.add(BigInteger.ONE), max.subtract(BigInteger.ONE)));
    add(all, width / 2, width + 1);
    for (int narrow : narrower) {
      all.addAll(List.of(power(narrow - 1).negate(), mask(narrow - 1)));
      add(all, narrow - 1, narrow);
    }
    add(all, 4, 5, 6, -3, 10);
    for (int exponent = 2; exponent < width - 1; exponent++) {
      all.addAll(List.of(power(exponent), mask(exponent), power(exponent).negate()));
    }
    return List.copyOf(all);
  }

  /** Returns some numbers, then their negations, their neighbours and their complements. */
  static List<Number> around(List<Number> numbers) {
    Set<Number> all = new LinkedHashSet<>(numbers);
    List<Number> neighbours = new ArrayList<>();
    for (Number number : numbers) {
      if (number instanceof Long integer) {
        all.add(-integer);
        neighbours.addAll(List.of(integer + 1, integer - 1));
      } else {
        double real = number.doubleValue();
        all.add(-real);
        neighbours.addAll(List.of(Math.nextUp(real), Math.nextDown(real)));
      }
    }
    all.addAll(neighbours);
    numbers.stream().filter(Long.class::isInstance).forEach(mask -> all.add(~mask.longValue()));
    return List.copyOf(all);
  }

  static BigInteger power(int exponent) {
    return BigInteger.ONE.shiftLeft(exponent);
  }

  private static BigInteger mask(int bits) {
    return power(bits).subtract(BigInteger.ONE);
  }

  private static void add(Set<BigInteger> all, long... values) {
    LongStream.of(values).mapToObj(BigInteger::valueOf).forEach(all::add);
  }

  private static List<Double> floats() {
    List<Double> positive =
        Stream.of(
                List.of(2.0, 3.0),
                ROUNDING_EDGES,
                List.of(Double.MIN_NORMAL, (double) Float.MIN_NORMAL, 0x1p31, 0x1p63))
            .flatMap(List::stream)
            .toList();
    return Stream.of(
            ZEROS_AND_NON_FINITE.stream(), positive.stream(), positive.stream().map(v -> -v))
        .flatMap(values -> values)
        .toList();
  }
}
