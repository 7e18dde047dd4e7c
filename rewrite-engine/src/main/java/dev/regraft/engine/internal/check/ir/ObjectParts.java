package dev.regraft.engine.internal.check.ir;

import dev.regraft.engine.spi.Values;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes any object apart: a container through its interface, and the rest by reflection. */
public final class ObjectParts {
  public static final ObjectParts ALL = new ObjectParts(List.of());

  /**
   * What an object holds in one place.
   *
   * @param step the place as Java would write it after the object: {@code .left} or {@code [0]}
   */
  record Part(String step, @Nullable Object value) {}

  private record Ignored(Class<?> type, String field) {}

  private final List<Ignored> ignored;

  private ObjectParts(List<Ignored> ignored) {
    this.ignored = ignored;
  }

  /** Returns a view that leaves out one more field of a class and its subclasses. */
  public ObjectParts without(Class<?> type, String field) {
    List<String> names = instanceFields(type).stream().map(Field::getName).toList();
    if (!names.contains(field)) {
      throw new IllegalArgumentException(
          type.getName() + " has no field named " + field + "; there are " + names);
    }
    return new ObjectParts(Values.concat(ignored, List.of(new Ignored(type, field))));
  }

  /** Returns the fields of a node, and its elements if it is a container as well. */
  List<Part> ofNode(Object node) {
    List<Part> elements = elements(node);
    return elements == null ? fields(node) : Values.concat(fields(node), elements);
  }

  /** Returns the elements of a container, or the fields of any other object. */
  List<Part> of(Object object) {
    List<Part> elements = elements(object);
    return elements == null ? fields(object) : elements;
  }

  /** Returns the fields that count, and that their module does not open. */
  List<Field> unreadable(Class<?> type) {
    return counted(type).stream().filter(field -> !field.trySetAccessible()).toList();
  }

  /** Returns the contents of a container, or null for any other object. */
  static @Nullable List<Part> elements(Object object) {
    if (object instanceof Collection<?> collection) {
      return numbered(collection);
    } else if (object instanceof Object[] array) {
      return numbered(Arrays.asList(array));
    } else if (object instanceof Map<?, ?> map) {
      return numbered(map.entrySet());
    } else if (object instanceof Map.Entry<?, ?> entry) {
      return List.of(new Part(".key", entry.getKey()), new Part(".value", entry.getValue()));
    } else if (object instanceof Optional<?> optional) {
      return optional.isEmpty() ? List.of() : List.of(new Part(".get()", optional.get()));
    } else if (object instanceof AtomicReference<?> reference) {
      return Collections.singletonList(new Part(".get()", reference.get()));
    }
    return null;
  }

  private static List<Part> numbered(Collection<?> elements) {
    List<Part> parts = new ArrayList<>();
    for (Object element : elements) {
      parts.add(new Part("[" + parts.size() + "]", element));
    }
    return parts;
  }

  private List<Part> fields(Object object) {
    List<Part> parts = new ArrayList<>();
    for (Field field : counted(object.getClass())) {
      try {
        if (field.trySetAccessible()) {
          parts.add(new Part("." + field.getName(), field.get(object)));
        }
      } catch (IllegalAccessException e) {
        throw new LinkageError(field + " was opened and cannot be read", e);
      }
    }
    return parts;
  }

  private List<Field> counted(Class<?> type) {
    List<Field> fields = instanceFields(type);
    fields.removeIf(field -> Modifier.isTransient(field.getModifiers()) || isIgnored(type, field));
    return fields;
  }

  private boolean isIgnored(Class<?> type, Field field) {
    return ignored.stream()
        .anyMatch(each -> each.field.equals(field.getName()) && each.type.isAssignableFrom(type));
  }

  private static List<Field> instanceFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> at = type; at != null && !isOfTheJdk(at); at = at.getSuperclass()) {
      Arrays.stream(at.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .sorted(Comparator.comparing(Field::getName))
          .forEach(fields::add);
    }
    return fields;
  }

  /** Returns whether a class belongs to the JDK, which does not open its fields. */
  static boolean isOfTheJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }
}
