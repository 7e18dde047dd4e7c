package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Helper;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Operation;
import dev.regraft.engine.spi.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Takes apart what {@link IrAccess#fields} gives for a field of children, for the sake of tools.
 */
public final class NestedValues {
  private NestedValues() {}

  /** Returns whether a value has a class of nodes. */
  public static boolean isNode(IrAccess<?> ir, @Nullable Object value) {
    for (Operation operation : ir.operations()) {
      // Where the root is Object, the operation of the nodes without an adapter has that type.
      boolean isAnything = operation.type() == Object.class && !ir.sorts().isEmpty();
      if (isAnything
          ? ir.sorts().stream().anyMatch(sort -> sort.isInstance(value))
          : operation.type().isInstance(value)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the helper that describes a value, or null. */
  public static @Nullable Helper helperOf(IrAccess<?> ir, @Nullable Object value) {
    for (Helper helper : ir.helpers()) {
      if (value != null && helper.fits(value)) {
        return helper;
      }
    }
    return null;
  }

  /** Returns the children that the value of a field holds, from left to right. */
  public static <N> List<N> nodesIn(IrAccess<N> ir, @Nullable Object value) {
    List<N> nodes = new ArrayList<>();
    collect(ir, value, nodes);
    return nodes;
  }

  /** Refuses a node whose reader makes a new child each time, which identity cannot follow. */
  public static <N> void requireSameChildren(IrAccess<N> ir, N node) {
    int op = ir.op(node);
    Operation operation = ir.operations().get(op);
    @Nullable Object[] first = ir.fields(op, node);
    @Nullable Object[] second = ir.fields(op, node);
    for (int i = 0; i < first.length; i++) {
      Field field = operation.fields().get(i);
      if (field.holdsChildren() && !Values.same(nodesIn(ir, first[i]), nodesIn(ir, second[i]))) {
        throw new IllegalStateException(
            "%s.%s gives a new child each time that it is read from a %s; return one that the node holds"
                .formatted(operation.name(), field.name(), node.getClass().getName()));
      }
    }
  }

  @SuppressWarnings("unchecked")
  private static <N> void collect(IrAccess<N> ir, @Nullable Object value, List<N> nodes) {
    Helper helper = helperOf(ir, value);
    if (helper != null && value != null) {
      List<Field> fields = helper.description().fields();
      @Nullable Object[] values = helper.fields(value);
      for (int i = 0; i < values.length; i++) {
        if (fields.get(i).holdsChildren()) {
          collect(ir, values[i], nodes);
        }
      }
    } else if (value instanceof Optional<?> optional) {
      collect(ir, optional.orElse(null), nodes);
    } else if (value instanceof List<?> list && !isNode(ir, value)) {
      list.forEach(element -> collect(ir, element, nodes));
    } else if (value instanceof Map<?, ?> map && !isNode(ir, value)) {
      map.values().forEach(element -> collect(ir, element, nodes));
    } else if (value != null) {
      nodes.add((N) value);
    }
  }
}
