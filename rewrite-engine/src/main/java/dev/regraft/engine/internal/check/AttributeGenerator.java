package dev.regraft.engine.internal.check;

import dev.regraft.engine.spi.Field;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes values for attributes: from the user's generators, from those seen, or from their class.
 */
final class AttributeGenerator {
  private static final int MAX_NESTING = 3;
  private static final int DRAWS = 8;
  private static final Set<Class<?>> INTEGRAL =
      Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class);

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

  boolean hasGenerator(Field field) {
    return generators.containsKey(Boxing.boxed(field.type()));
  }

  /** Returns values that a constructor is likely to accept: known ones, and then random ones. */
  List<Object> likely(Field field, NumberGenerator numbers) {
    Set<Object> likely = new LinkedHashSet<>();
    Class<?> type = Boxing.boxed(field.type());
    if (!hasGenerator(field)) {
      seen.getOrDefault(field, List.of()).stream().limit(DRAWS).forEach(likely::add);
      if (primitiveValues(type, Byte.SIZE).isEmpty() && type != String.class) {
        seenAnywhere.stream().filter(type::isInstance).distinct().limit(DRAWS).forEach(likely::add);
        likely.addAll(factories(type).constants());
      }
    }
    try {
      for (int i = 0; i < DRAWS; i++) {
        likely.add(draw(field, null, numbers));
      }
    } catch (Discard noSuchValue) {
      return List.copyOf(likely);
    }
    return List.copyOf(likely);
  }

  /**
   * Returns the special values of a field, the most irregular first. There are none where the user
   * has a generator, since that may be what keeps the attribute within its domain.
   *
   * @param width how many bits its integers have
   */
  List<Object> special(Field field, @Nullable Object template, int width) {
    Class<?> type = typeOf(field, template);
    if (hasGenerator(field) || generators.containsKey(type)) {
      return List.of();
    }
    List<Object> special = new ArrayList<>(primitiveValues(type, width));
    if (special.isEmpty()) {
      for (Method factory : factories(type).factories()) {
        for (Object argument : primitiveValues(parameterOf(factory), width)) {
          Optional.ofNullable(call(factory, argument)).ifPresent(special::add);
        }
      }
      special.addAll(factories(type).constants());
    }
    return special;
  }

  private static List<Object> primitiveValues(Class<?> type, int width) {
    if (type == Boolean.class) {
      return List.of(false, true);
    }
    List<? extends Number> numbers = List.of();
    if (type == Double.class || type == Float.class) {
      numbers = SpecialNumbers.FLOATS;
    } else if (INTEGRAL.contains(type)) {
      numbers = SpecialNumbers.integers(width);
    }
    return numbers.stream().map(number -> Boxing.convert(number, type)).toList();
  }

  /** Returns a number as this field would hold it, or null if it holds none or has a generator. */
  @Nullable Object ofNumber(Field field, @Nullable Object template, Number value) {
    Class<?> type = typeOf(field, template);
    if (hasGenerator(field) || generators.containsKey(type)) {
      return null;
    } else if (holds(type, value)) {
      return Boxing.convert(value, type);
    }
    return factories(type).factories().stream()
        .filter(factory -> holds(parameterOf(factory), value))
        .min(Comparator.comparing(factory -> !INTEGRAL.contains(parameterOf(factory))))
        .map(factory -> call(factory, Boxing.convert(value, parameterOf(factory))))
        .orElse(null);
  }

  private static boolean holds(Class<?> type, Number value) {
    return type == Double.class
        || type == Float.class
        || (INTEGRAL.contains(type) && !(value instanceof Double));
  }

  /** Returns the class of the template, where the field's own type says nothing of its values. */
  private Class<?> typeOf(Field field, @Nullable Object template) {
    Class<?> declared = Boxing.boxed(field.type());
    ValueFactories own = factories(declared);
    return template == null || declared.isEnum() || !own.factories().isEmpty()
        ? declared
        : template.getClass();
  }

  private ValueFactories factories(Class<?> type) {
    return factoriesByType.computeIfAbsent(type, ValueFactories::of);
  }

  private static Class<?> parameterOf(Method factory) {
    return Boxing.boxed(factory.getParameterTypes()[0]);
  }

  private static @Nullable Object call(Method factory, Object argument) {
    try {
      return factory.invoke(null, argument);
    } catch (ReflectiveOperationException | IllegalArgumentException refused) {
      return null;
    }
  }

  private Object make(Class<?> type, NumberGenerator numbers, int nesting) {
    Function<Random, ?> generator = generators.get(type);
    Object plain = generator == null ? primitive(type, numbers) : generator.apply(numbers.random);
    if (plain != null) {
      return plain;
    }
    ValueFactories factories = factories(type);
    Constructor<?> constructor = factories.constructor();
    try {
      if (!factories.factories().isEmpty()
          && (factories.constants().isEmpty() || numbers.chance(80))) {
        Method factory = numbers.pick(factories.factories());
        return factory.invoke(null, primitive(parameterOf(factory), numbers));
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
    if (hasGenerator(field) || generators.containsKey(type)) {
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
      for (Method factory : factories(type).factories()) {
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
      Optional.ofNullable(call(factory, Boxing.convert(small, parameterOf(factory))))
          .ifPresent(simpler::add);
    }
  }
}
