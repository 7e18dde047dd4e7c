package dev.regraft.engine.internal.check;

import java.lang.invoke.MethodType;
import java.math.BigInteger;

/** Converts between primitive types, their wrappers, and numbers of other widths. */
final class Boxing {
  private Boxing() {}

  /** Returns the wrapper of a primitive type, and any other type as it is. */
  static Class<?> boxed(Class<?> type) {
    return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
  }

  /** Returns a number as one of this boxed class, and anything else as it is. */
  static Object convert(Object value, Class<?> type) {
    if (!(value instanceof Number number) || type.isInstance(value)) {
      return value;
    }
    return switch (type.getName()) {
      case "java.lang.Byte" -> Byte.valueOf(number.byteValue());
      case "java.lang.Short" -> Short.valueOf(number.shortValue());
      case "java.lang.Integer" -> Integer.valueOf(number.intValue());
      case "java.lang.Long" -> Long.valueOf(number.longValue());
      case "java.lang.Float" -> Float.valueOf(number.floatValue());
      case "java.lang.Double" -> Double.valueOf(number.doubleValue());
      case "java.math.BigInteger" -> BigInteger.valueOf(number.longValue());
      default -> value;
    };
  }
}
