package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import java.math.BigInteger;
import java.util.Locale;

/**
 * A number as it is written. The range of a decimal integer is only known with its sign, since the
 * least {@code long} has no positive twin.
 *
 * @param magnitude a {@code BigInteger} for a decimal integer, and otherwise the value
 */
record Numeral(Number magnitude, boolean isLong) {
  static Numeral parse(String written) {
    String digits = written.replace("_", "").toLowerCase(Locale.ROOT);
    boolean isLong = digits.endsWith("l");
    String bare = isLong ? digits.substring(0, digits.length() - 1) : digits;
    boolean hex = bare.startsWith("0x");
    if ((hex && !bare.contains("p")) || bare.startsWith("0b")) {
      // As in Java, these spell the bits, so 0xFFFFFFFF is -1.
      long bits = Long.parseUnsignedLong(bare.substring(2), hex ? 16 : 2);
      return isLong || bits >>> 32 != 0 ? new Numeral(bits, true) : new Numeral((int) bits, false);
    }
    if (bare.chars().allMatch(Character::isDigit)) {
      if (bare.length() > 1 && bare.startsWith("0")) {
        throw new NumberFormatException("Java would read it as octal");
      }
      return new Numeral(new BigInteger(bare), isLong);
    }
    Number value = digits.endsWith("f") ? (Number) Float.valueOf(digits) : Double.valueOf(digits);
    boolean zero = digits.matches(hex ? "0x[0.]*p.*" : "[0.]*([efd].*)?");
    if (Double.isInfinite(value.doubleValue()) || (value.doubleValue() == 0 && !zero)) {
      throw new NumberFormatException("out of range");
    }
    return new Numeral(value, false);
  }

  /** Returns an Integer, Long, Float or Double. An integer that needs a long is one. */
  Object value(boolean negative, Span span) {
    if (magnitude instanceof Integer bits) {
      return negative ? -bits : bits;
    }
    if (magnitude instanceof Long bits) {
      return negative ? -bits : bits;
    }
    if (magnitude instanceof Float single) {
      return negative ? -single : single;
    }
    if (!(magnitude instanceof BigInteger whole)) {
      return negative ? -magnitude.doubleValue() : magnitude.doubleValue();
    }
    BigInteger signed = negative ? whole.negate() : whole;
    if (signed.bitLength() > 63) {
      throw Problem.at(
          span,
          Tag.SYNTAX,
          "this integer does not fit in a long; keep it in a constant of the rule class");
    }
    return isLong || signed.bitLength() > 31
        ? (Object) signed.longValue()
        : (Object) signed.intValue();
  }
}
