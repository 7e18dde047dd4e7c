package dev.regraft.engine;

import dev.regraft.engine.graph.GivenChildren;
import dev.regraft.engine.graph.IntStack;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drives the stages of a {@link Walk} without recursion. */
final class DeepWalk<N> {
  /** In place of a child's index: the node has been replaced, and waits for that answer. */
  private static final int REPLACED = -1;

  private final Walk<N> walk;
  private final IrAccess<N> ir;

  /** Two numbers for each node that is being visited: its entry and its next child. */
  private final IntStack frames = new IntStack();

  private final List<N> answers = new ArrayList<>();
  private final List<@Nullable N> outerAnchors = new ArrayList<>();

  DeepWalk(Walk<N> walk, IrAccess<N> ir) {
    this.walk = walk;
    this.ir = ir;
  }

  /** Returns the answer of a node that has just been entered. */
  N visit(int root) {
    N pending = begin(root);
    while (pending != null || !frames.isEmpty()) {
      pending = pending == null ? resume() : call(pending);
    }
    return answers.get(0);
  }

  // Each step returns the node to visit next, or null to go on with the innermost frame.

  private @Nullable N call(N node) {
    if (walk.isFinal(ir.op(node), node)) {
      answers.add(node);
      return null;
    }
    int entry = walk.enter(node);
    if (entry < 0) {
      answers.add(walk.remembered(~entry));
      return null;
    }
    return begin(entry);
  }

  private @Nullable N begin(int entry) {
    N node = walk.memo.key(entry);
    N next = walk.beforeChildren(entry, ir.op(node), node);
    if (next != null) {
      return follow(entry, next, walk.anchor);
    }
    push(entry, 0);
    return null;
  }

  private @Nullable N resume() {
    int child = frames.pop();
    int entry = frames.pop();
    if (child == REPLACED) {
      walk.anchor = outerAnchors.remove(outerAnchors.size() - 1);
      walk.link(entry, answers.get(answers.size() - 1));
      return null;
    }
    N node = walk.memo.key(entry);
    int op = ir.op(node);
    if (child < ir.childCount(op, node)) {
      push(entry, child + 1);
      return ir.child(op, node, child);
    }
    N outerAnchor = walk.anchor;
    return follow(
        entry, walk.afterChildren(entry, op, node, rebuild(entry, node, child)), outerAnchor);
  }

  private N rebuild(int entry, N node, int children) {
    int first = answers.size() - children;
    try {
      return GivenChildren.rebuild(ir, node, answers, first);
    } catch (RuntimeException e) {
      throw walk.rebuildFailure(entry, e);
    } finally {
      while (answers.size() > first) {
        answers.remove(answers.size() - 1);
      }
    }
  }

  private @Nullable N follow(int entry, N next, @Nullable N outerAnchor) {
    if (walk.settled) {
      walk.anchor = outerAnchor;
      walk.link(entry, next);
      answers.add(next);
      return null;
    }
    outerAnchors.add(outerAnchor);
    push(entry, REPLACED);
    return next;
  }

  private void push(int entry, int child) {
    frames.push(entry);
    frames.push(child);
  }
}
