package dev.regraft.engine.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;

/**
 * Draws the numbers at which rules go wrong: small ones, the ends of types, powers of two, and
 * relatives of those already drawn, since guards ask for equal, opposite and dividing numbers.
 */
final class NumberGenerator {
  /**
   * Where most integers of one graph come from. A mistake tends to need several similar numbers.
   */
  private enum Distribution {
    SMALL,
    /** Anywhere below the width of a type, as the amounts of shifts are. */
    SHIFT_AMOUNTS,
    /** The numbers in the text of the rule, and their neighbours. */
    HINTED,
    /** Powers of two, the ends of types, and any other bits. */
    EXTREME
  }

  private static final List<Distribution> DISTRIBUTIONS =
      List.of(
          Distribution.SMALL,
          Distribution.SMALL,
          Distribution.SHIFT_AMOUNTS,
          Distribution.SHIFT_AMOUNTS,
          Distribution.HINTED,
          Distribution.EXTREME,
          Distribution.EXTREME);

  private static final int MAX_HINTED_LENGTH = 16;

  final Random random;
  private final List<Number> hints;
  private final List<Long> drawn = new ArrayList<>();

  private final Distribution distribution;
  private final int shiftBound;

  /** Takes as hints the numbers that a rule's text mentions. */
  NumberGenerator(Random random, List<Number> hints) {
    this.random = random;
    this.hints = hints;
    Distribution chosen = pick(DISTRIBUTIONS);
    distribution = chosen == Distribution.HINTED && hints.isEmpty() ? Distribution.SMALL : chosen;
    shiftBound = pick(List.of(16, 32, 32, 64));
  }

  /** Makes the relatives of these numbers likely, as if they had been drawn. */
  void relateTo(List<Long> numbers) {
    drawn.addAll(numbers);
  }

  /** Returns a signed integer that fits this many bits. */
  long integer(int bits) {
    int unused = Long.SIZE - bits;
    long value = (draw(bits) << unused) >> unused;
    drawn.add(value);
    return value;
  }

  private long draw(int bits) {
    if (!drawn.isEmpty() && chance(18)) {
      return relative(pick(drawn), pick(drawn));
    } else if (chance(12)) {
      return random.nextBoolean() ? 0 : sign();
    }
    return switch (chance(85) ? distribution : Distribution.SMALL) {
      case SMALL -> chance(85) ? random.nextInt(13) - 4 : random.nextInt(110) - 40;
      case SHIFT_AMOUNTS -> random.nextInt(shiftBound);
      case HINTED -> sign() * pick(hints).longValue() + offByOne();
      case EXTREME -> extreme(bits);
    };
  }

  private long extreme(int bits) {
    int choice = random.nextInt(10);
    if (choice < 4) {
      return sign() * (1L << random.nextInt(bits - 1)) + offByOne();
    } else if (choice < 8) {
      int width = random.nextBoolean() ? bits : Math.min(bits, 8 << random.nextInt(3));
      return sign() * (1L << (width - 1)) + random.nextInt(3) - 1;
    }
    return random.nextLong();
  }

  private long relative(long a, long b) {
    return switch (random.nextInt(9)) {
      case 0, 1 -> a;
      case 2 -> -a;
      case 3 -> a + sign();
      case 4 -> a * b;
      case 5 -> a * (2 + random.nextInt(3));
      case 6 -> ~a;
      case 7 -> pick(SpecialNumbers.WIDTHS) - a;
      default -> a / (2 + random.nextInt(3));
    };
  }

  /** Now and then returns a length at or just above a number in the rule, for a guard on a size. */
  OptionalInt hintedLength() {
    long hint = distribution == Distribution.HINTED ? pick(hints).longValue() : 0;
    return hint >= 2 && hint <= MAX_HINTED_LENGTH
        ? OptionalInt.of((int) hint + random.nextInt(2))
        : OptionalInt.empty();
  }

  /** Returns an integer within inclusive bounds. */
  long between(long min, long max) {
    long usual = integer(Long.SIZE);
    int choice = random.nextInt(10);
    if (choice < 7 && min <= usual && usual <= max) {
      return usual;
    } else if (min == max || random.nextInt(5) < 2) {
      long inward = min < max && random.nextInt(3) == 0 ? 1 : 0;
      return random.nextBoolean() ? min + inward : max - inward;
    }
    long count = max - min + 1;
    return min
        + (count == 0 ? random.nextLong() : Long.remainderUnsigned(random.nextLong(), count));
  }

  double real() {
    int choice = random.nextInt(100);
    if (choice < 40) {
      return pick(SpecialNumbers.ZEROS_AND_NON_FINITE);
    } else if (choice < 48 && !hints.isEmpty()) {
      return sign() * pick(hints).doubleValue();
    } else if (choice < 70) {
      return (double) integer(Integer.SIZE);
    } else if (choice < 85) {
      return sign() * pick(SpecialNumbers.ROUNDING_EDGES);
    }
    return Math.scalb(random.nextDouble() * sign(), random.nextInt(40) - 15);
  }

  /** Returns the integers to try in place of one in a counterexample, the simplest first. */
  static List<Long> simplerThan(long value) {
    List<Long> simpler = new ArrayList<>(List.of(0L, 1L, -1L, 2L, -2L, -value));
    for (long step = value / 2; step != 0; step /= 2) {
      simpler.add(value - step);
    }
    simpler.removeIf(other -> weight(other) >= weight(value));
    return simpler;
  }

  private static double weight(long value) {
    return Math.abs((double) value) + (value < 0 ? 0.5 : 0);
  }

  /** Like {@link #simplerThan(long)}, for a float. */
  static List<Double> simplerThan(double value) {
    List<Double> simplest = List.of(0.0, 1.0, -1.0, 2.0, -0.0, 3.0, 0.5, 0.1);
    int rank = simplest.indexOf(value);
    return rank < 0 ? simplest : simplest.subList(0, rank);
  }

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private int sign() {
    return random.nextInt(3) == 0 ? -1 : 1;
  }

  private int offByOne() {
    return random.nextBoolean() ? 0 : sign();
  }
}
