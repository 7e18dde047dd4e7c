package dev.regraft.processor.resolve;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Makes random text that is an expression both in Java and in a rule. */
final class RandomExpressions {
  /** The variables that an expression may read, as Java declares them. */
  static final String VARIABLES =
      "byte b, short s, char c, int i, long n, float f, double d, boolean p, Byte bb, Character cc,"
          + " Integer ii, Long nn, Double dd, Boolean pp, String t, Object o, int[] a";

  /** What an expression may use besides. The overloads tell the static type of their argument. */
  static final String MEMBERS =
      """
      int SMALL = 7; int LARGE = 70000; long WIDE = 3; char LETTER = 'q'; boolean YES = true;
      static String type(byte x) { return "byte " + x; }
      static String type(short x) { return "short " + x; }
      static String type(char x) { return "char " + (int) x; }
      static String type(int x) { return "int " + x; }
      static String type(long x) { return "long " + x; }
      static String type(float x) { return "float " + x; }
      static String type(double x) { return "double " + x; }
      static String type(boolean x) { return "boolean " + x; }
      static String type(Object x) { return x == null ? "null" : x.getClass() + " " + x; }
      """;

  private static final List<String> INTEGERS =
      words(
          "0 1 -1 2 31 33 65 127 128 -128 -129 32767 32768 65535 65536 2147483647 -2147483648 1_000"
              + " 0x7f 0x80000000 -0x80000000 0xffff_ffff -0xFFFFFFFF 0b101 -0B1 0L 1l 4294967296L"
              + " -9223372036854775808L 0x8000000000000000L -0x8000000000000000L 0xffffffffL"
              + " 'a' '\\0' '\\177' '\\u00e9' '\\uuFFFF' '\\'' '\\s' SMALL LARGE WIDE LETTER"
              + " Byte.MAX_VALUE Short.MIN_VALUE Long.MAX_VALUE");
  private static final List<String> FLOATS =
      words(
          "0.0 -0.0 .5 5. 5.f .1F 2d 1e3 1.e-2 1E+1_0 0.1 16777217f 1e300 4.9e-324 3.4028235e38f"
              + " 010.5 0x1p-3 0x1.8P1f 0x.8p0d Double.NaN Float.MIN_VALUE");
  private static final List<String> STRINGS =
      words("t \"\" \"a\\tb\" \"\\u0041\" \"\\\\u0041\" \"\\u005cn\" \"\\101\\\"\" \"$L%\"");
  private static final List<String> INTEGER_NAMES = words("b s c i n bb cc ii nn a.length");
  private static final List<String> INTEGER_TYPES = words("byte short char int long");

  private final Random random;

  /** Whether names are left out, so that the expression is a constant one. */
  private boolean constant;

  RandomExpressions(long seed) {
    random = new Random(seed);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  String next() {
    return switch (random.nextInt(10)) {
      case 0, 1 -> truth(3);
      case 2 -> text(2);
      case 3, 4 -> number(3);
      case 5, 6 -> truth(1) + " ? " + pick("b s c bb cc") + " : " + constantInteger();
      case 7 -> "p ? " + anything(1) + " : " + (random.nextBoolean() ? number(0) : pick("t o pp"));
      default -> integer(3);
    };
  }

  private String constantInteger() {
    constant = true;
    String text = integer(2);
    constant = false;
    return text;
  }

  private String anything(int depth) {
    return switch (random.nextInt(6)) {
      case 0 -> pick("null o ii nn dd pp");
      case 1 -> "(" + text(depth) + ")";
      case 2 -> "(" + truth(depth) + ")";
      default -> "(" + number(depth) + ")";
    };
  }

  private String integer(int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      return pick(constant || random.nextBoolean() ? INTEGERS : INTEGER_NAMES);
    }
    int less = depth - 1;
    return switch (random.nextInt(constant ? 7 : 9)) {
      case 0 -> pick("- + ~") + " (" + integer(less) + ")";
      case 1 -> "(" + pick(INTEGER_TYPES) + ") (+ (" + number(less) + "))";
      case 2 -> "(" + truth(less) + " ? " + integer(less) + " : " + integer(less) + ")";
      case 3, 4 -> row(() -> integer(less), "+ - * / %");
      case 5, 6 -> "(" + row(() -> integer(less), "+ - * & | ^ << >> >>>") + ")";
      case 7 -> "Math.max(" + integer(less) + ", " + integer(less) + ")";
      default -> random.nextBoolean() ? "(int) o" : "a[(int) (1L & (" + integer(less) + "))]";
    };
  }

  private String number(int depth) {
    if (random.nextInt(3) == 0) {
      return integer(depth);
    } else if (depth == 0 || random.nextInt(4) == 0) {
      return constant || random.nextBoolean() ? pick(FLOATS) : pick("f d dd");
    }
    int less = depth - 1;
    return switch (random.nextInt(5)) {
      case 0 -> "- (" + number(less) + ")";
      case 1 -> "(" + pick("float double") + ") (+ (" + number(less) + "))";
      case 2 -> "(" + truth(less) + " ? " + number(less) + " : " + number(less) + ")";
      default -> row(() -> number(less), "+ - * / %");
    };
  }

  private String truth(int depth) {
    if (depth == 0) {
      return constant ? pick("true false YES") : pick("true p p pp");
    }
    int less = depth - 1;
    return switch (random.nextInt(6)) {
      case 0 -> pick("! (boolean)") + " (" + truth(less) + ")";
      case 1, 2 -> number(less) + " " + pick("< <= > >=") + " " + number(less);
      // The sum keeps two boxes from meeting, since == on objects means equals in a rule.
      case 3 -> number(less) + " " + pick("== !=") + " 0 + " + number(less);
      default -> row(() -> "(" + truth(less) + ")", "&& || & | ^");
    };
  }

  private String text(int depth) {
    return depth == 0
        ? pick(STRINGS)
        : random.nextBoolean()
            ? text(depth - 1) + " + " + anything(1) + " + " + anything(0)
            : "(" + number(1) + ") + (" + number(0) + ") + " + text(depth - 1);
  }

  /** Leaves the grouping to precedence. */
  private String row(Supplier<String> operand, String operators) {
    StringBuilder row = new StringBuilder(operand.get());
    do {
      row.append(' ').append(pick(operators)).append(' ').append(operand.get());
    } while (random.nextInt(3) == 0);
    return row.toString();
  }

  private String pick(String options) {
    return pick(words(options));
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
