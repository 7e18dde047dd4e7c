package dev.regraft.engine.internal.check;

import dev.regraft.engine.spi.Field;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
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
final class AttributeGenerator {
  private static final int MAX_NESTING = 3;

  private final Map<Class<?>, Function<Random, ?>> generators;

  /** The values that leaves and patterns have in each field. */
  private final Map<Field, List<Object>> seen = new HashMap<>();

  private final List<Object> seenAnywhere = new ArrayList<>();
  private final Map<Class<?>, ValueFactories> factoriesByType = new HashMap<>();

  AttributeGenerator(Map<Class<?>, Function<Random, ?>> generators) {
    this.generators = generators;
  }

  /** Records a value of a field, or those in its list or option, for later draws. */
  void observe(Field field, @Nullable Object value) {
    if (field.arity() == Field.Arity.LIST && value instanceof List<?> list) {
      list.forEach(element -> observe(field, element));
    } else if (value instanceof Optional<?> optional) {
      observe(field, optional.orElse(null));
    } else if (value != null && Boxing.boxed(field.type()).isInstance(value)) {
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
   * @param template an earlier value of the field, whose class is used if the field's type is wider
   */
  Object draw(Field field, @Nullable Object template, NumberGenerator numbers) {
    Class<?> type = Boxing.boxed(field.type());
    List<Object> known = seen.getOrDefault(field, List.of());
    if (!generators.containsKey(type) && !known.isEmpty()) {
      if (type == String.class || numbers.chance(12)) {
        return numbers.pick(known);
      }
      type = (type.isInstance(template) ? template : numbers.pick(known)).getClass();
    }
    return make(type, numbers, MAX_NESTING);
  }

  private Object make(Class<?> type, NumberGenerator numbers, int nesting) {
    Function<Random, ?> generator = generators.get(type);
    Object plain = generator == null ? primitive(type, numbers) : generator.apply(numbers.random);
    if (plain != null) {
      return plain;
    }
    ValueFactories factories = factoriesByType.computeIfAbsent(type, ValueFactories::of);
    Constructor<?> constructor = factories.constructor();
    try {
      if (!factories.factories().isEmpty()
          && (factories.constants().isEmpty() || numbers.chance(80))) {
        Method factory = numbers.pick(factories.factories());
        return factory.invoke(
            null, primitive(Boxing.boxed(factory.getParameterTypes()[0]), numbers));
      } else if (!factories.constants().isEmpty()) {
        return numbers.pick(factories.constants());
      } else if (constructor != null && nesting > 0 && numbers.chance(75)) {
        return constructor.newInstance(
            Arrays.stream(constructor.getParameterTypes())
                .map(component -> make(Boxing.boxed(component), numbers, nesting - 1))
                .toArray());
      }
    } catch (ReflectiveOperationException | Discard refused) {
      return seenBefore(type, numbers);
    }
    return seenBefore(type, numbers);
  }

  private Object seenBefore(Class<?> type, NumberGenerator numbers) {
    List<Object> known = seenAnywhere.stream().filter(type::isInstance).toList();
    if (!known.isEmpty()) {
      return numbers.pick(known);
    } else if (type == String.class) {
      return numbers.pick(List.of("a", "b", "c"));
    }
    throw new Discard();
  }

  private static @Nullable Object primitive(Class<?> type, NumberGenerator numbers) {
    if (type == Double.class || type == Float.class) {
      return Boxing.convert(numbers.real(), type);
    } else if (type == Boolean.class) {
      return numbers.chance(50);
    } else if (type == Character.class) {
      return (char) (' ' + numbers.random.nextInt(95));
    }
    int bits = type == Byte.class ? 8 : type == Short.class ? 16 : type == Integer.class ? 32 : 64;
    return bits < 64 || type == Long.class ? Boxing.convert(numbers.integer(bits), type) : null;
  }

  /** Returns values to try in place of one in a counterexample. */
  List<Object> simplerThan(Field field, Object value) {
    List<Object> simpler = new ArrayList<>();
    Class<?> type = value.getClass();
    if (generators.containsKey(Boxing.boxed(field.type())) || generators.containsKey(type)) {
      // The generator may be what keeps the attribute within its domain.
      NumberGenerator numbers = new NumberGenerator(new Random(0), List.of());
      for (int i = 0; i < 16; i++) {
        simpler.add(draw(field, value, numbers));
      }
    } else if (value instanceof Double || value instanceof Float) {
      simpler.addAll(NumberGenerator.simplerThan(((Number) value).doubleValue()));
    } else if (value instanceof Number number) {
      simpler.addAll(NumberGenerator.simplerThan(number.longValue()));
    } else {
      for (Method factory : factoriesByType.computeIfAbsent(type, ValueFactories::of).factories()) {
        addSmall(factory, value, simpler);
      }
    }
    simpler.replaceAll(other -> Boxing.convert(other, type));
    simpler.removeIf(other -> !Boxing.boxed(field.type()).isInstance(other));
    return simpler;
  }

  /**
   * Adds what the factory makes of smaller numbers. A class that wraps a number tends to print as
   * that number, so its text gives the starting point.
   */
  private static void addSmall(Method factory, Object value, List<Object> simpler) {
    String text = value.toString();
    long from = text.matches("-?\\d{1,18}") ? Long.parseLong(text) : 64;
    for (long small : NumberGenerator.simplerThan(from)) {
      try {
        Class<?> parameter = Boxing.boxed(factory.getParameterTypes()[0]);
        simpler.add(factory.invoke(null, Boxing.convert(small, parameter)));
      } catch (ReflectiveOperationException | IllegalArgumentException refused) {
        return;
      }
    }
  }
}
