package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.run.ChangedChildren.Change;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stack of the answers of new nodes, until their parents are rebuilt. A new node has one parent,
 * and is done before it, so the replacements for a parent's children are on top when it needs them.
 */
final class Replacements<N> extends ChildMapper<N> {
  /** Each original, and after it its answer. */
  private @Nullable Object[] nodes = new Object[8];

  private int[] rules = new int[4];
  private int size;

  // The rebuild under way.
  private int firstSearched;
  private int firstUsed;
  private boolean rebuiltAsGiven;

  int size() {
    return size;
  }

  /** Adds the answer of a node, unless it is the node itself. */
  void push(N original, N answer, int rule) {
    if (answer == original) {
      return;
    } else if (size == rules.length) {
      nodes = Arrays.copyOf(nodes, size * 4);
      rules = Arrays.copyOf(rules, size * 2);
    }
    nodes[size * 2] = original;
    nodes[size * 2 + 1] = answer;
    rules[size++] = rule;
  }

  /** Returns the rule of the replacement on top. */
  int lastRule() {
    return rules[size - 1];
  }

  /** Returns the node with those replacements from {@code first} up that fit, and pops them. */
  N rebuild(IrAccess<N> ir, int op, N node, int first) {
    firstSearched = first;
    firstUsed = size;
    rebuiltAsGiven = false;
    N copy = ir.mapChildren(op, node, this);
    size = firstUsed;
    return copy;
  }

  /** Returns whether the last rebuild gave a node of the same operation with just its children. */
  boolean wasRebuiltAsGiven() {
    return rebuiltAsGiven;
  }

  /** Returns the replacements from {@code first} up that fit the children of a node. */
  List<Change<N>> among(IrAccess<N> ir, int op, N node, int first) {
    List<Change<N>> changes = new ArrayList<>();
    for (int index = 0; index < ir.childCount(op, node); index++) {
      int entry = find(ir.child(op, node, index), first);
      if (entry >= 0) {
        changes.add(new Change<>(index, answer(entry), rules[entry]));
      }
    }
    return changes;
  }

  @Override
  public N map(N child) {
    int entry = find(child, firstSearched);
    if (entry < 0) {
      return child;
    }
    firstUsed = Math.min(firstUsed, entry);
    return answer(entry);
  }

  @Override
  public void rebuilt(boolean asGiven) {
    rebuiltAsGiven = asGiven;
  }

  private int find(N original, int first) {
    for (int entry = size - 1; entry >= first; entry--) {
      if (nodes[entry * 2] == original) {
        return entry;
      }
    }
    return -1;
  }

  @SuppressWarnings("unchecked")
  private N answer(int entry) {
    return (N) requireNonNull(nodes[entry * 2 + 1]);
  }
}
