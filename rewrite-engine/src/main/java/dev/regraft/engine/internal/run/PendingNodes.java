package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stack of the new nodes that {@link PostfixDriver} has yet to offer. The getters read its top.
 */
final class PendingNodes<N> {
  private static final int NODES = 2;
  private static final int NUMBERS = 4;

  private @Nullable Object[] nodes = new Object[4 * NODES];
  private int[] numbers = new int[4 * NUMBERS];
  private int size;

  int size() {
    return size;
  }

  /**
   * Adds a node.
   *
   * @param original the node that the parent holds in this place, or null for a frame's own
   * @param outerFirings how many firings were open before any fired in this place
   * @param rule the rule that made the node
   * @param firstReplacement where the {@link Replacements} within the node's result start
   */
  void push(
      N node, @Nullable N original, int op, int outerFirings, int rule, int firstReplacement) {
    if (size * NODES == nodes.length) {
      grow();
    }
    int top = size++;
    nodes[top * NODES] = node;
    nodes[top * NODES + 1] = original;
    numbers[top * NUMBERS] = op;
    numbers[top * NUMBERS + 1] = outerFirings;
    numbers[top * NUMBERS + 2] = rule;
    numbers[top * NUMBERS + 3] = firstReplacement;
  }

  void pop() {
    int top = --size;
    nodes[top * NODES] = null;
    nodes[top * NODES + 1] = null;
  }

  void truncate(int newSize) {
    while (size > newSize) {
      pop();
    }
  }

  /** Returns whether a node is among the entries from {@code first} up. */
  boolean contains(N node, int first) {
    for (int entry = first; entry < size; entry++) {
      if (nodes[entry * NODES] == node) {
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("unchecked")
  N node() {
    return (N) requireNonNull(nodes[(size - 1) * NODES]);
  }

  @SuppressWarnings("unchecked")
  @Nullable N original() {
    return (N) nodes[(size - 1) * NODES + 1];
  }

  int op() {
    return numbers[(size - 1) * NUMBERS];
  }

  int outerFirings() {
    return numbers[(size - 1) * NUMBERS + 1];
  }

  int rule() {
    return numbers[(size - 1) * NUMBERS + 2];
  }

  int firstReplacement() {
    return numbers[(size - 1) * NUMBERS + 3];
  }

  private void grow() {
    nodes = Arrays.copyOf(nodes, nodes.length * 2);
    numbers = Arrays.copyOf(numbers, numbers.length * 2);
  }
}
