package dev.regraft.engine.testkit;

import dev.regraft.engine.spi.Field;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes values for attributes: from the user's generators, from those seen, or from their class.
 */
final class Attributes {
  private static final int MAX_NESTING = 3;

  private final Map<Class<?>, Function<Random, ?>> generators;

  /** The values that leaves and patterns have in each field. */
  private final Map<Field, List<Object>> seen = new HashMap<>();

  private final List<Object> seenAnywhere = new ArrayList<>();
  private final Map<Class<?>, Makers> makers = new HashMap<>();

  Attributes(Map<Class<?>, Function<Random, ?>> generators) {
    this.generators = generators;
  }

  /** Notes a value of a field, or those in its list or option. */
  void see(Field field, @Nullable Object value) {
    if (field.arity() == Field.Arity.LIST && value instanceof List<?> list) {
      list.forEach(element -> see(field, element));
    } else if (value instanceof Optional<?> optional) {
      see(field, optional.orElse(null));
    } else if (value != null && Makers.boxed(field.type()).isInstance(value)) {
      List<Object> known = seen.computeIfAbsent(field, unused -> new ArrayList<>());
      if (!known.contains(value)) {
        known.add(value);
        seenAnywhere.add(value);
      }
    }
  }

  /**
   * Returns one value for a field.
   *
   * @param model a value that has stood there, which tells the class where the field does not
   */
  Object draw(Field field, @Nullable Object model, Numbers numbers) {
    Class<?> type = Makers.boxed(field.type());
    List<Object> known = seen.getOrDefault(field, List.of());
    if (!generators.containsKey(type) && !known.isEmpty()) {
      if (type == String.class || numbers.chance(12)) {
        return numbers.pick(known);
      }
      type = (type.isInstance(model) ? model : numbers.pick(known)).getClass();
    }
    return make(type, numbers, MAX_NESTING);
  }

  private Object make(Class<?> type, Numbers numbers, int nesting) {
    Function<Random, ?> generator = generators.get(type);
    Object plain = generator == null ? primitive(type, numbers) : generator.apply(numbers.random);
    if (plain != null) {
      return plain;
    }
    Makers ways = makers.computeIfAbsent(type, Makers::of);
    Constructor<?> constructor = ways.constructor();
    try {
      if (!ways.factories().isEmpty() && (ways.constants().isEmpty() || numbers.chance(80))) {
        Method factory = numbers.pick(ways.factories());
        return factory.invoke(
            null, primitive(Makers.boxed(factory.getParameterTypes()[0]), numbers));
      } else if (!ways.constants().isEmpty()) {
        return numbers.pick(ways.constants());
      } else if (constructor != null && nesting > 0 && numbers.chance(75)) {
        return constructor.newInstance(
            Arrays.stream(constructor.getParameterTypes())
                .map(component -> make(Makers.boxed(component), numbers, nesting - 1))
                .toArray());
      }
    } catch (ReflectiveOperationException | Miss refused) {
      return seenBefore(type, numbers);
    }
    return seenBefore(type, numbers);
  }

  private Object seenBefore(Class<?> type, Numbers numbers) {
    List<Object> known = seenAnywhere.stream().filter(type::isInstance).toList();
    if (!known.isEmpty()) {
      return numbers.pick(known);
    } else if (type == String.class) {
      return numbers.pick(List.of("a", "b", "c"));
    }
    throw new Miss();
  }

  private static @Nullable Object primitive(Class<?> type, Numbers numbers) {
    if (type == Double.class || type == Float.class) {
      return convert(numbers.real(), type);
    } else if (type == Boolean.class) {
      return numbers.chance(50);
    } else if (type == Character.class) {
      return (char) (' ' + numbers.random.nextInt(95));
    }
    int bits = type == Byte.class ? 8 : type == Short.class ? 16 : type == Integer.class ? 32 : 64;
    return bits < 64 || type == Long.class ? convert(numbers.integer(bits), type) : null;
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

  /** Returns values to try in place of one in a counterexample. */
  List<Object> simplerThan(Field field, Object value) {
    List<Object> simpler = new ArrayList<>();
    Class<?> type = value.getClass();
    if (generators.containsKey(Makers.boxed(field.type())) || generators.containsKey(type)) {
      // The generator may be what keeps the attribute within its domain.
      Numbers numbers = new Numbers(new Random(0), List.of());
      for (int i = 0; i < 16; i++) {
        simpler.add(draw(field, value, numbers));
      }
    } else if (value instanceof Double || value instanceof Float) {
      simpler.addAll(Numbers.simplerThan(((Number) value).doubleValue()));
    } else if (value instanceof Number number) {
      simpler.addAll(Numbers.simplerThan(number.longValue()));
    } else {
      for (Method factory : makers.computeIfAbsent(type, Makers::of).factories()) {
        addSmall(factory, value, simpler);
      }
    }
    simpler.replaceAll(other -> convert(other, type));
    simpler.removeIf(other -> !Makers.boxed(field.type()).isInstance(other));
    return simpler;
  }

  /**
   * A class that wraps a number tends to print as that number, which tells where to go down from.
   */
  private static void addSmall(Method factory, Object value, List<Object> simpler) {
    String text = value.toString();
    long from = text.matches("-?\\d{1,18}") ? Long.parseLong(text) : 64;
    for (long small : Numbers.simplerThan(from)) {
      try {
        Class<?> parameter = Makers.boxed(factory.getParameterTypes()[0]);
        simpler.add(factory.invoke(null, convert(small, parameter)));
      } catch (ReflectiveOperationException | IllegalArgumentException refused) {
        return;
      }
    }
  }
}
