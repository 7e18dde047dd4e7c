package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stack of the children that have got new answers, and that wait for their parents' rebuilds. */
final class ChangedChildren<N> extends ChildMapper<N> {
  /** The answer of the child at an index, with the rule that is to be named for it. */
  record Change<N>(int index, N answer, int rule) {}

  private @Nullable Object[] answers = new Object[8];
  private int[] indexes = new int[8];
  private int[] rules = new int[8];
  private int size;

  private int next;
  private int index;
  private boolean rebuiltAsGiven;

  void push(int childIndex, N answer, int rule) {
    if (size == answers.length) {
      answers = Arrays.copyOf(answers, size * 2);
      indexes = Arrays.copyOf(indexes, size * 2);
      rules = Arrays.copyOf(rules, size * 2);
    }
    answers[size] = answer;
    indexes[size] = childIndex;
    rules[size++] = rule;
  }

  /** Returns the rule of the change on top. */
  int lastRule() {
    return rules[size - 1];
  }

  /** Returns the node with the top {@code count} changes, and takes those off the stack. */
  N rebuild(IrAccess<N> ir, int op, N node, int count) {
    next = size - count;
    index = 0;
    rebuiltAsGiven = false;
    N copy = ir.mapChildren(op, node, this);
    drop(count);
    return copy;
  }

  /** Takes the top {@code count} changes off the stack. */
  void drop(int count) {
    Arrays.fill(answers, size - count, size, null);
    size -= count;
  }

  /** Puts the changes of a frame, which are on top, into a list of its children. */
  List<N> appliedTo(List<N> children, Frame<N> frame) {
    for (int i = size - frame.changedChildren; i < size; i++) {
      children.set(indexes[i], answer(i));
    }
    return children;
  }

  /** Returns whether the last rebuild gave a node of the same operation with just its children. */
  boolean wasRebuiltAsGiven() {
    return rebuiltAsGiven;
  }

  /** Returns the top {@code count} changes. */
  List<Change<N>> top(int count) {
    List<Change<N>> changes = new ArrayList<>();
    for (int i = size - count; i < size; i++) {
      changes.add(new Change<>(indexes[i], answer(i), rules[i]));
    }
    return changes;
  }

  @Override
  public N map(N child) {
    int position = index++;
    return next < size && indexes[next] == position ? answer(next++) : child;
  }

  @Override
  public void rebuilt(boolean asGiven) {
    rebuiltAsGiven = asGiven;
  }

  @SuppressWarnings("unchecked")
  private N answer(int i) {
    return (N) requireNonNull(answers[i]);
  }
}
