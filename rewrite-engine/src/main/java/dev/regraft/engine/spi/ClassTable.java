package dev.regraft.engine.spi;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a node's class among many, in less time than a chain of {@code instanceof} takes. */
public final class ClassTable {
  private final @Nullable Class<?>[] classes;
  private final int[] numbers;

  /** Numbers each class by the first of its operations. */
  public ClassTable(List<Operation> operations) {
    int capacity = Integer.highestOneBit(Math.max(1, operations.size())) * 8;
    classes = new Class<?>[capacity];
    numbers = new int[capacity];
    Arrays.fill(numbers, -1);
    for (int op = operations.size() - 1; op >= 0; op--) {
      int slot = slot(operations.get(op).type());
      classes[slot] = operations.get(op).type();
      numbers[slot] = op;
    }
  }

  /** Returns the first operation with just the class of {@code node}, or -1. */
  public int find(Object node) {
    return numbers[slot(node.getClass())];
  }

  private int slot(Class<?> type) {
    int mask = classes.length - 1;
    int slot = System.identityHashCode(type) & mask;
    while (classes[slot] != type && classes[slot] != null) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
