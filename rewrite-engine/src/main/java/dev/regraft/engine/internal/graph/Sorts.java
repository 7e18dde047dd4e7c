package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Operation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows which operations can stand in for each other. A sort is a widest type of child field. */
public final class Sorts {
  /** For each operation, the sorts that hold it. Empty if any node can stand anywhere. */
  private final List<List<Class<?>>> byOperation = new ArrayList<>();

  Sorts(List<Operation> operations, List<Class<?>> declared) {
    Set<Class<?>> slots = new LinkedHashSet<>(declared);
    for (Operation operation : operations) {
      for (Field field : operation.fields()) {
        if (field.holdsChildren() && declared.isEmpty()) {
          slots.add(field.type());
        }
      }
    }
    boolean uniform = true;
    for (Operation operation : operations) {
      List<Class<?>> sorts = widest(slots, operation.type());
      uniform &= byOperation.isEmpty() || sorts.equals(byOperation.get(0));
      byOperation.add(sorts);
    }
    if (uniform) {
      byOperation.clear();
    }
  }

  private static List<Class<?>> widest(Set<Class<?>> slots, Class<?> type) {
    List<Class<?>> sorts = new ArrayList<>();
    for (Class<?> slot : slots) {
      boolean widest = slot.isAssignableFrom(type);
      for (Class<?> other : slots) {
        widest &= other == slot || !other.isAssignableFrom(slot);
      }
      if (widest) {
        sorts.add(slot);
      }
    }
    return sorts;
  }

  public boolean areSeveral() {
    return !byOperation.isEmpty();
  }

  /** Returns the sort that {@code result} would need to replace a node of {@code op}, or null. */
  public @Nullable Class<?> missing(int op, Object result) {
    List<Class<?>> sorts = byOperation.get(op);
    for (int i = 0; i < sorts.size(); i++) {
      if (sorts.get(i).isInstance(result)) {
        return null;
      }
    }
    return sorts.isEmpty() ? null : sorts.get(0);
  }
}
