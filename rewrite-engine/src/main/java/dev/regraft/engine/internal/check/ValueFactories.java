package dev.regraft.engine.internal.check;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The ways to make a value of an attribute's class, found by reflection.
 *
 * @param constants its enum constants, or its static final fields of its own type
 * @param factories its {@code of} and {@code valueOf} that take one primitive
 * @param constructor the canonical one, if it is a record
 */
record ValueFactories(
    List<Object> constants, List<Method> factories, @Nullable Constructor<?> constructor) {
  private static final Set<String> FACTORY_NAMES = Set.of("of", "valueOf");

  static ValueFactories of(Class<?> type) {
    if (type.isEnum()) {
      return new ValueFactories(List.of((Object[]) type.getEnumConstants()), List.of(), null);
    } else if (type == String.class) {
      return new ValueFactories(List.of(), List.of(), null);
    }
    // Reflection has no order of its own, and a seed must give the same instances in every run.
    List<Method> factories =
        Arrays.stream(type.getDeclaredMethods())
            .filter(method -> isFactory(type, method) && method.trySetAccessible())
            .sorted(Comparator.comparing(Method::toString))
            .toList();
    try {
      return new ValueFactories(
          constants(type), factories, type.isRecord() ? canonical(type) : null);
    } catch (ReflectiveOperationException closed) {
      return new ValueFactories(List.of(), factories, null);
    }
  }

  private static boolean isFactory(Class<?> type, Method method) {
    return Modifier.isStatic(method.getModifiers())
        && !Modifier.isPrivate(method.getModifiers())
        && FACTORY_NAMES.contains(method.getName())
        && type.isAssignableFrom(method.getReturnType())
        && method.getParameterCount() == 1
        && method.getParameterTypes()[0].isPrimitive();
  }

  private static List<Object> constants(Class<?> type) throws IllegalAccessException {
    List<Object> constants = new ArrayList<>();
    Field[] fields = type.getDeclaredFields();
    Arrays.sort(fields, Comparator.comparing(Field::getName));
    for (Field field : fields) {
      int modifiers = field.getModifiers();
      if (Modifier.isStatic(modifiers)
          && Modifier.isFinal(modifiers)
          && !Modifier.isPrivate(modifiers)
          && type.isAssignableFrom(field.getType())
          && field.trySetAccessible()
          && field.get(null) != null) {
        constants.add(field.get(null));
      }
    }
    return constants;
  }

  private static @Nullable Constructor<?> canonical(Class<?> type) throws NoSuchMethodException {
    Constructor<?> constructor =
        type.getDeclaredConstructor(
            Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new));
    return constructor.trySetAccessible() ? constructor : null;
  }
}
