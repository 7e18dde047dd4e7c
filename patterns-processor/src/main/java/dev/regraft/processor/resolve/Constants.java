package dev.regraft.processor.resolve;

import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.Result;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Works out Java's constant expressions on primitives, since the type of {@code ?:} depends on
 * them. A value is a box of the expression's type.
 */
final class Constants {
  private Constants() {}

  /** Returns the value of a constant of a primitive type, and null for any other term. */
  static @Nullable Object of(Term term) {
    TypeKind kind = term.type().getKind();
    return term.result() instanceof Result.Constant constant && kind.isPrimitive()
        ? cast(constant.value(), kind)
        : null;
  }

  static Object cast(Object value, TypeKind kind) {
    if (value instanceof Boolean) {
      return value;
    }
    Number number = number(value);
    return switch (kind) {
      case BYTE -> Byte.valueOf(number.byteValue());
      case SHORT -> Short.valueOf(number.shortValue());
      case CHAR -> Character.valueOf((char) number.intValue());
      case INT -> Integer.valueOf(number.intValue());
      case LONG -> Long.valueOf(number.longValue());
      case FLOAT -> Float.valueOf(number.floatValue());
      default -> Double.valueOf(number.doubleValue());
    };
  }

  /** Returns whether a term is an {@code int} constant that a narrower type can hold. */
  static boolean fits(Term term, TypeKind kind) {
    return (kind == TypeKind.BYTE || kind == TypeKind.SHORT || kind == TypeKind.CHAR)
        && of(term) instanceof Integer value
        && number(cast(value, kind)).intValue() == value;
  }

  /** Applies an operator whose result has the type {@code kind}. */
  static Object unary(String operator, Object operand, TypeKind kind) {
    if (operand instanceof Boolean truth) {
      return !truth;
    }
    Number number = number(operand);
    return cast(
        switch (operator) {
          case "+" -> number;
          case "~" -> Long.valueOf(~number.longValue());
          default ->
              JavaTypes.isFloating(kind)
                  ? (Object) Double.valueOf(-number.doubleValue())
                  : (Object) Long.valueOf(-number.longValue());
        },
        kind);
  }

  /** Applies an operator in the type {@code kind}. An integer division by zero gives null. */
  static @Nullable Object binary(String operator, Object left, Object right, TypeKind kind) {
    if (left instanceof Boolean a && right instanceof Boolean b) {
      return switch (operator) {
        case "&", "&&" -> a && b;
        case "|", "||" -> a || b;
        case "==" -> a.equals(b);
        default -> !a.equals(b);
      };
    }
    Number a = number(cast(left, kind));
    Number b = number(cast(right, kind));
    // A double holds a float's sum, product or quotient so exactly that rounding twice is safe.
    Object value =
        JavaTypes.isFloating(kind)
            ? floating(operator, a.doubleValue(), b.doubleValue())
            : integral(operator, a.longValue(), b.longValue(), kind == TypeKind.LONG);
    return value == null ? null : cast(value, kind);
  }

  private static Object floating(String operator, double a, double b) {
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "%" -> a % b;
      case "<" -> a < b;
      case "<=" -> a <= b;
      case ">" -> a > b;
      case ">=" -> a >= b;
      case "==" -> a == b;
      default -> a != b;
    };
  }

  private static @Nullable Object integral(String operator, long a, long b, boolean wide) {
    long distance = wide ? b : b & 31;
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> b == 0 ? null : a / b;
      case "%" -> b == 0 ? null : a % b;
      case "&" -> a & b;
      case "|" -> a | b;
      case "^" -> a ^ b;
      case "<<" -> a << distance;
      case ">>" -> a >> distance;
      case ">>>" -> (wide ? a : a & 0xFFFFFFFFL) >>> distance;
      default -> floating(operator, Long.compare(a, b), 0);
    };
  }

  private static Number number(Object value) {
    return value instanceof Character c ? Integer.valueOf(c) : (Number) value;
  }
}
