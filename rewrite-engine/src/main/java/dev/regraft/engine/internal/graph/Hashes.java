package dev.regraft.engine.internal.graph;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Hashes of attributes. The JDK's are linear in the parts of a value, so regular values such as
 * {@code i << 32 | i} or {@code [i, -31 * i]} all collide. These mix each part before adding it.
 */
public final class Hashes {
  /** A longer string is hashed by the JDK, which reads it once however many nodes hold it. */
  private static final int SHORT_STRING = 256;

  private Hashes() {}

  /** Returns a hash that no two values in the range of {@code int} share. */
  public static int of(long value) {
    int low = (int) value;
    return mix(low + mix((int) ((value - low) >>> 32)));
  }

  /** Returns a hash that agrees with {@link Double#compare}. */
  public static int of(double value) {
    return of(Double.doubleToLongBits(value));
  }

  /**
   * Returns a hash that agrees with {@link Attributes#equal}, and for a box with that of its
   * content.
   */
  public static int of(@Nullable Object value) {
    if (value == null) {
      return 0;
    } else if (value instanceof String text && text.length() <= SHORT_STRING) {
      return sequence(text.length(), text::charAt);
    } else if (value instanceof Enum<?>) {
      return value.hashCode();
    } else if (value instanceof Number number) {
      return ofNumber(number);
    } else if (value instanceof Character character) {
      return of(character.charValue());
    } else if (value instanceof Boolean flag) {
      return flag.hashCode();
    }
    return ofContainer(value);
  }

  /** Returns a hash of a list, given that of an element. */
  public static <T extends @Nullable Object> int of(List<T> list, ToIntFunction<T> elementHash) {
    int hash = 1;
    for (T element : list) {
      hash = append(hash, elementHash.applyAsInt(element));
    }
    return hash;
  }

  /** Returns a hash that agrees with {@link java.util.Objects#deepEquals}. */
  public static int deep(@Nullable Object value) {
    if (value instanceof Object[] array) {
      return sequence(array.length, i -> deep(array[i]));
    } else if (value instanceof long[] array) {
      return sequence(array.length, i -> of(array[i]));
    } else if (value instanceof double[] array) {
      return sequence(array.length, i -> of(array[i]));
    } else if (value instanceof float[] array) {
      return sequence(array.length, i -> of(array[i]));
    } else if (value instanceof int[] array) {
      return sequence(array.length, i -> array[i]);
    } else if (value instanceof short[] array) {
      return sequence(array.length, i -> array[i]);
    } else if (value instanceof char[] array) {
      return sequence(array.length, i -> array[i]);
    } else if (value instanceof byte[] array) {
      return sequence(array.length, i -> array[i]);
    } else if (value instanceof boolean[] array) {
      return sequence(array.length, i -> array[i] ? 1 : 0);
    }
    return of(value);
  }

  private static int ofNumber(Number number) {
    if (number instanceof Long
        || number instanceof Integer
        || number instanceof Short
        || number instanceof Byte) {
      return of(number.longValue());
    } else if (number instanceof Double || number instanceof Float) {
      return of(number.doubleValue());
    }
    return number instanceof BigInteger big ? deep(big.toByteArray()) : mix(number.hashCode());
  }

  private static int ofContainer(Object value) {
    if (value.getClass().isArray()) {
      return deep(value);
    } else if (value instanceof List<?> list) {
      return of(list, Hashes::of);
    } else if (value instanceof Set<?> set) {
      return set.stream().mapToInt(element -> append(1, of(element))).sum();
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .mapToInt(entry -> append(append(1, of(entry.getKey())), of(entry.getValue())))
          .sum();
    } else if (value instanceof Optional<?> optional) {
      return of(optional.orElse(null));
    } else if (value instanceof OptionalLong optional) {
      return of(optional.orElse(0));
    } else if (value instanceof OptionalDouble optional) {
      return of(optional.orElse(0));
    }
    return mix(value.hashCode());
  }

  private static int sequence(int length, IntUnaryOperator part) {
    int hash = 1;
    for (int i = 0; i < length; i++) {
      hash = append(hash, part.applyAsInt(i));
    }
    return hash;
  }

  private static int append(int hash, int part) {
    return mix(hash * 0x9E3779B9 + part);
  }

  /** A permutation of the integers in which each bit of the input moves half of the output. */
  private static int mix(int bits) {
    int mixed = (bits ^ (bits >>> 16)) * 0x85EBCA6B;
    mixed = (mixed ^ (mixed >>> 13)) * 0xC2B2AE35;
    return mixed ^ (mixed >>> 16);
  }
}
