package dev.regraft.engine.spi;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a node's class among many, in less time than a chain of {@code instanceof} takes. */
public final class ClassTable {
  private final @Nullable Class<?>[] classes;
  private final int[] numbers;
  private final ClassValue<Integer> subclasses;

  /** Numbers each class by the first of its operations. */
  public ClassTable(List<Operation> operations) {
    this(operations, 0);
  }

  /**
   * Leaves out the operations before {@code first}, which adapters tell apart.
   *
   * @param abstractOnes the operations whose nodes have a generated subclass of their type
   */
  public ClassTable(List<Operation> operations, int first, int... abstractOnes) {
    int capacity = Integer.highestOneBit(Math.max(1, operations.size())) * 8;
    classes = new Class<?>[capacity];
    numbers = new int[capacity];
    Arrays.fill(numbers, -1);
    for (int op = operations.size() - 1; op >= first; op--) {
      int slot = slot(operations.get(op).type());
      classes[slot] = operations.get(op).type();
      numbers[slot] = op;
    }
    subclasses = new Subclasses(operations, abstractOnes.clone());
  }

  /** Returns the first operation with just the class of {@code node}, or -1. */
  public int find(Object node) {
    int op = numbers[slot(node.getClass())];
    return op >= 0 ? op : subclasses.get(node.getClass());
  }

  private int slot(Class<?> type) {
    int mask = classes.length - 1;
    int slot = System.identityHashCode(type) & mask;
    while (classes[slot] != type && classes[slot] != null) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static final class Subclasses extends ClassValue<Integer> {
    private final List<Operation> operations;
    private final int[] abstractOnes;

    Subclasses(List<Operation> operations, int[] abstractOnes) {
      this.operations = operations;
      this.abstractOnes = abstractOnes;
    }

    @Override
    protected Integer computeValue(Class<?> type) {
      return Arrays.stream(abstractOnes)
          .filter(op -> operations.get(op).type().isAssignableFrom(type))
          .findFirst()
          .orElse(-1);
    }
  }
}
