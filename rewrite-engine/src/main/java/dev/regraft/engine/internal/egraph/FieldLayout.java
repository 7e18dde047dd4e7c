package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.graph.NestedValues;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Helper;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Operation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the fields of a symbol hold, with numbers in the places of the children.
 *
 * @param childTypes the class that each child must have, as far as the descriptor tells
 */
record FieldLayout(List<Content> fields, List<Class<?>> childTypes) {
  /** What a field or an element holds. A present option is its content. */
  sealed interface Content {}

  record Child(int index) implements Content {}

  record Attribute(@Nullable Object value) implements Content {}

  /** No child, in a place that could have one. */
  record Absent() implements Content {}

  record Elements(List<Content> items) implements Content {}

  /** An object of a helper class. */
  record Components(String helper, List<Content> items) implements Content {}

  static <N> FieldLayout of(IrAccess<N> ir, N node) {
    int op = ir.op(node);
    Reader reader = new Reader(ir, new ArrayList<>());
    List<Content> fields = reader.fields(ir.operations().get(op), ir.fields(op, node));
    return new FieldLayout(fields, List.copyOf(reader.childTypes));
  }

  @Nullable Object attribute(int field) {
    return ((Attribute) fields.get(field)).value();
  }

  private record Reader(IrAccess<?> ir, List<Class<?>> childTypes) {
    List<Content> fields(Operation operation, @Nullable Object[] values) {
      List<Content> contents = new ArrayList<>(values.length);
      for (Field field : operation.fields()) {
        Object value = values[contents.size()];
        Class<?> type = field.arity() == Field.Arity.NESTED ? Object.class : field.type();
        contents.add(field.holdsChildren() ? read(value, type) : new Attribute(value));
      }
      return contents;
    }

    private Content read(@Nullable Object value, Class<?> type) {
      Helper helper = NestedValues.helperOf(ir, value);
      if (value == null) {
        return new Absent();
      } else if (helper != null) {
        Operation description = helper.description();
        return new Components(description.name(), fields(description, helper.fields(value)));
      } else if (value instanceof Optional<?> option) {
        return read(option.orElse(null), type);
      } else if (value instanceof List<?> list && !NestedValues.isNode(ir, value)) {
        return elements(list, type);
      } else if (value instanceof Map<?, ?> map && !NestedValues.isNode(ir, value)) {
        return elements(map.values(), type);
      }
      childTypes.add(type);
      return new Child(childTypes.size() - 1);
    }

    private Content elements(Collection<?> values, Class<?> type) {
      List<Content> items = new ArrayList<>(values.size());
      values.forEach(value -> items.add(read(value, type)));
      return new Elements(items);
    }
  }
}
