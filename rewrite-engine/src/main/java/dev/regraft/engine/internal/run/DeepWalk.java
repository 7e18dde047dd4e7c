package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.IntStack;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Drives the stages of a {@link Walk} without recursion. As a mapper, it hands a node the answers
 * that its children have got.
 */
final class DeepWalk<N> extends ChildMapper<N> {
  /** In place of a child's index: the node has been replaced, and waits for that answer. */
  private static final int REPLACED = -1;

  private final Walk<N> walk;
  private final IrAccess<N> ir;

  /** Two numbers for each node that is being visited: its entry and its next child. */
  private final IntStack frames = new IntStack();

  /** The answers of the children so far, and for a replaced node the anchor to go back to. */
  private @Nullable Object[] stack = new Object[16];

  private int size;
  private int nextAnswer;

  DeepWalk(Walk<N> walk, IrAccess<N> ir) {
    this.walk = walk;
    this.ir = ir;
  }

  /** Returns the answer of a node that has just been entered. */
  N visit(int root) {
    int entered = root;
    while (entered >= 0 || !frames.isEmpty()) {
      entered = entered >= 0 ? begin(entered) : resume();
    }
    return requireNonNull(pop());
  }

  // Each step returns the entry of a node to begin, or less than 0 to resume the innermost frame.

  private int call(N node) {
    if (walk.isInert(ir.op(node)) || walk.isBelowAnchor(node)) {
      push(node);
      return -1;
    }
    int entry = walk.enter(node);
    if (entry < 0) {
      push(walk.remembered(~entry));
    }
    return entry;
  }

  private int begin(int entry) {
    N node = walk.memo.key(entry);
    int op = ir.op(node);
    N next = walk.beforeChildren(entry, op, node);
    return next == null ? children(entry, op, node, 0) : follow(entry, next, walk.anchor);
  }

  private int resume() {
    int child = frames.pop();
    int entry = frames.pop();
    if (child == REPLACED) {
      N answer = requireNonNull(pop());
      return finish(entry, answer, pop());
    }
    N node = walk.memo.key(entry);
    return children(entry, ir.op(node), node, child);
  }

  private int children(int entry, int op, N node, int first) {
    int count = ir.childCount(op, node);
    for (int child = first; child < count; child++) {
      int entered = call(ir.child(op, node, child));
      if (entered >= 0) {
        frames.push(entry);
        frames.push(child + 1);
        return entered;
      }
    }
    size -= count;
    nextAnswer = size;
    N rebuilt;
    try {
      rebuilt = ir.mapChildren(op, node, this);
    } catch (RuntimeException e) {
      throw walk.rebuildFailure(entry, e);
    }
    N outerAnchor = walk.anchor;
    return follow(entry, walk.afterChildren(entry, op, node, rebuilt), outerAnchor);
  }

  @Override
  @SuppressWarnings("unchecked")
  public N map(N child) {
    return (N) requireNonNull(stack[nextAnswer++]);
  }

  private int follow(int entry, N next, @Nullable N outerAnchor) {
    if (walk.settled) {
      return finish(entry, next, outerAnchor);
    }
    push(outerAnchor);
    frames.push(entry);
    frames.push(REPLACED);
    return call(next);
  }

  private int finish(int entry, N answer, @Nullable N outerAnchor) {
    walk.anchor = outerAnchor;
    walk.link(entry, answer);
    push(answer);
    return -1;
  }

  private void push(@Nullable N node) {
    if (size == stack.length) {
      stack = Arrays.copyOf(stack, size * 2);
    }
    stack[size++] = node;
  }

  @SuppressWarnings("unchecked")
  private @Nullable N pop() {
    return (N) stack[--size];
  }
}
