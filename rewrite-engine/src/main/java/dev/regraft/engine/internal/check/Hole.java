package dev.regraft.engine.internal.check;

import dev.regraft.engine.spi.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in an instance that needs a value.
 *
 * @param arity that of the field, or {@code ONE} for an element of its list or option
 * @param kinds the kinds of node that are known to fit, one for each element of a list
 * @param template what a well-formed node holds in this place, if one is known
 */
record Hole(Field field, Field.Arity arity, List<Integer> kinds, @Nullable Object template) {
  private static final Field ROOT = new Field("", Field.Role.CHILD, Field.Arity.ONE, Object.class);

  Hole(Field field, int kind, @Nullable Object template) {
    this(field, List.of(kind), template);
  }

  Hole(Field field, List<Integer> kinds, @Nullable Object template) {
    this(field, field.arity(), kinds, template);
  }

  int kind() {
    return kinds.isEmpty() ? Kinds.UNKNOWN : kinds.get(0);
  }

  boolean isOfOneNode() {
    return field.holdsChildren() && arity == Field.Arity.ONE;
  }

  /** Returns the place of a node of any sort. */
  static Hole ofNode(int kind) {
    return new Hole(ROOT, kind, null);
  }

  /** Returns the place of one value inside this list or option. */
  Hole element(int index) {
    int kind = kinds.isEmpty() ? Kinds.UNKNOWN : kinds.get(Math.min(index, kinds.size() - 1));
    return new Hole(field, Field.Arity.ONE, List.of(kind), one(template));
  }

  /** Returns the value as this option holds it. */
  @Nullable Object wrap(@Nullable Object content) {
    return arity == Field.Arity.OPTIONAL ? Optional.ofNullable(content) : content;
  }

  /** Returns the values in a list or option, or else the value itself. */
  static List<?> all(@Nullable Object held) {
    return held instanceof List<?> list ? list : Stream.ofNullable(one(held)).toList();
  }

  /** Returns the first value in a list or option, or else the value itself. */
  static @Nullable Object one(@Nullable Object held) {
    if (held instanceof List<?> list) {
      return list.isEmpty() ? null : list.get(0);
    }
    return held instanceof Optional<?> optional ? optional.orElse(null) : held;
  }
}
