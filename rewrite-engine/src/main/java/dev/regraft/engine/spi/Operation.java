package dev.regraft.engine.spi;

import java.util.List;

/**
 * One operation of an IR.
 *
 * @param name its name in patterns
 * @param type the class of its nodes
 * @param fields its fields, in order
 */
public record Operation(String name, Class<?> type, List<Field> fields) {
  public Operation {
    fields = List.copyOf(fields);
  }

  /** Describes an operation. */
  public static Operation of(String name, Class<?> type, Field... fields) {
    return new Operation(name, type, List.of(fields));
  }

  /** Returns whether nodes of this operation never have children. */
  public boolean isLeaf() {
    for (Field field : fields) {
      if (field.holdsChildren()) {
        return false;
      }
    }
    return true;
  }
}
