package dev.regraft.engine.internal.check;

import dev.regraft.engine.spi.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One way to fill the child fields of an operation.
 *
 * @param listSize how many children each list holds. An option holds one if this is even
 */
record Operands(List<Field> fields, int listSize) {
  /** Returns the ways that are worth trying, the most common first. */
  static List<Operands> of(List<Field> fields) {
    List<Field.Arity> arities =
        fields.stream().filter(Field::holdsChildren).map(Field::arity).toList();
    List<Integer> sizes = List.of(2);
    if (arities.contains(Field.Arity.LIST)) {
      sizes = List.of(2, 1, 3, 0);
    } else if (arities.stream().anyMatch(arity -> arity != Field.Arity.ONE)) {
      sizes = List.of(2, 1);
    }
    return sizes.stream().map(size -> new Operands(fields, size)).toList();
  }

  /** Returns how many children there are in all. */
  int count() {
    return fields.stream().mapToInt(this::count).sum();
  }

  private int count(Field field) {
    if (!field.holdsChildren()) {
      return 0;
    }
    return switch (field.arity()) {
      case ONE -> 1;
      case NULLABLE, OPTIONAL -> 1 - listSize % 2;
      default -> listSize;
    };
  }

  /** Returns the fields of a node, with each child as {@code child} gives it for its number. */
  @Nullable Object[] fill(BiFunction<Field, Integer, Object> child) {
    @Nullable Object[] held = new Object[fields.size()];
    int number = 0;
    for (int i = 0; i < held.length; i++) {
      Field field = fields.get(i);
      List<Object> children = new ArrayList<>();
      while (children.size() < count(field)) {
        children.add(child.apply(field, number++));
      }
      if (field.holdsChildren()) {
        held[i] =
            switch (field.arity()) {
              case ONE, NULLABLE -> Hole.one(children);
              case OPTIONAL -> Optional.ofNullable(Hole.one(children));
              default -> List.copyOf(children);
            };
      }
    }
    return held;
  }
}
