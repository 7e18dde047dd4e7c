package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.graph.ChildPath;
import dev.regraft.engine.internal.run.Scopes.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A frame with a context of its own, which notes what in its node depends on that context. */
final class ScopedFrame<N> extends Frame<N> {
  /** The frame that was opened before it, which may belong to another driver. */
  final @Nullable ScopedFrame<N> below;

  final @Nullable Object ctx;
  final Scope<N> scope;

  /** The latest of the visits that wait for the frame's answer. */
  @Nullable Visit<N> visit;

  /** The paths of the node's children, once they are needed. */
  @Nullable List<ChildPath> paths;

  /** The answers of the node's children, from when all are known until it is rebuilt. */
  @Nullable List<N> answersOfChildren;

  /** Whether a scope rule may give the child that is being visited another context. */
  boolean childIsMarked;

  /** Whether a rule has asked for {@code rewritten(e)} at the node. */
  boolean hasAsked;

  /** If the node is final in another context, its readers, which are visited in its place. */
  @Nullable List<N> readersToCheck;

  /** The nodes within the frame's node at which a rule has read the context. */
  private List<N> readers = List.of();

  /** Whether the node stands for all its readers, whatever it is rebuilt to. */
  private boolean isOwnReader;

  private boolean dependsOnContext;

  ScopedFrame(
      @Nullable Frame<N> parent,
      @Nullable ScopedFrame<N> below,
      int outerFirings,
      N node,
      int rule,
      @Nullable Object ctx,
      Scope<N> scope) {
    super(parent, outerFirings, 0, node, 0, rule);
    this.below = below;
    this.ctx = ctx;
    this.scope = scope;
  }

  /** Returns whether the frame's first node might get another answer in another context. */
  boolean dependsOnContext() {
    return dependsOnContext;
  }

  /** Notes that the way from each node so far to the answer depends on the context. */
  void dependOnContext() {
    dependsOnContext = true;
    for (Visit<N> each = visit; each != null && !each.dependsOnContext; each = each.earlier) {
      each.dependsOnContext = true;
    }
  }

  /** Returns the nodes that must be final in a context for the frame's node to be. */
  List<N> readers() {
    // A factory may have given the old node for new children, whose readers are not the node's.
    return isOwnReader || (answersOfChildren != null && dependsOnContext) ? List.of(node) : readers;
  }

  boolean hasReaders() {
    return isOwnReader || !readers.isEmpty();
  }

  void readContextItself() {
    isOwnReader = true;
    dependOnContext();
  }

  void addReaders(List<N> more, Readers<N> lists) {
    if (more.isEmpty()) {
      return;
    }
    dependOnContext();
    if (!isOwnReader) {
      readers = lists.union(readers, more);
      isOwnReader = readers.size() > Readers.MOST;
    }
  }

  void forgetReaders() {
    readers = List.of();
    isOwnReader = false;
    answersOfChildren = null;
  }
}
