package dev.regraft.engine.internal.check;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the numbers in the text of a rule. Chance would never meet a guard that asks for one. */
final class Numerals {
  private static final Pattern NUMERAL =
      Pattern.compile(
          "(?<![\\w.])(0x[\\da-f_.]+(p[+-]?\\d+)?|0b[01_]+|\\.?\\d[\\d_]*\\.?[\\d_]*(e[+-]?\\d+)?)[lfd]?");
  private static final Pattern INTEGER = Pattern.compile("(0x[\\da-f]+|0b[01]+|\\d+)l?");

  private static final Set<Number> COMMON = Set.of(0L, 1L, 2L, 0.0, 1.0, 2.0);

  private Numerals() {}

  /** Leaves out the numbers that are among the first special values anyway. */
  static List<Number> uncommon(List<Number> numbers) {
    return numbers.stream().filter(number -> !COMMON.contains(number)).toList();
  }

  /** Returns each distinct literal, without its sign, as a {@code Long} or a {@code Double}. */
  static List<Number> in(String text) {
    Set<Number> numbers = new LinkedHashSet<>();
    NUMERAL
        .matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .forEach(found -> numbers.addAll(values(found.group().replace("_", ""))));
    return List.copyOf(numbers);
  }

  private static List<Number> values(String numeral) {
    try {
      if (!INTEGER.matcher(numeral).matches()) {
        return List.of(
            numeral.endsWith("f") ? Float.parseFloat(numeral) : Double.parseDouble(numeral));
      }
      String digits = numeral.replace("l", "");
      int radix = radix(digits);
      long value = new BigInteger(digits.replaceFirst("^0[xb]", ""), radix).longValue();
      // Without an L, a pattern of 32 bits is a negative int.
      boolean wraps = !numeral.endsWith("l") && value >>> 31 == 1;
      return wraps ? List.of((long) (int) value, value) : List.of(value);
    } catch (NumberFormatException partOfAString) {
      return List.of();
    }
  }

  private static int radix(String digits) {
    if (digits.startsWith("0x")) {
      return 16;
    } else if (digits.startsWith("0b")) {
      return 2;
    }
    return digits.startsWith("0") ? 8 : 10;
  }
}
