package dev.regraft.engine.internal.run;

import org.jspecify.annotations.Nullable;

/**
 * Decides for {@link StackDriver} which nodes need a visit and which of those are remembered, and
 * gives them frames. Frames are closed in the reverse order of their opening.
 */
abstract class Frames<N> {
  /** Takes the drivers back to a frame, after all that were opened since have been dropped. */
  static final class Unwinding extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Frame<?> target;

    Unwinding(Frame<?> target) {
      super(null, null, false, false);
      this.target = target;
    }
  }

  final ChangedChildren<N> changes = new ChangedChildren<>();

  /** Opens the frame of a root or of a {@code rewritten(e)}. */
  abstract Frame<N> open(@Nullable Frame<N> parent, N node, int op, int rule);

  /** Returns the context of the frame's node. */
  abstract @Nullable Object contextOf(Frame<N> frame);

  /** Returns a rule's result, or the one that it gave for the frame's node in another scope. */
  N sharedResult(Frame<N> frame, N result) {
    return result;
  }

  /** Returns a copy of the frame's node, or the one with the same children from another scope. */
  N sharedCopy(Frame<N> frame, N copy) {
    return copy;
  }

  /** Goes on with the node that the log describes as the latest result. */
  abstract void goOnWithResult(Frame<N> frame, N result, boolean finalBindings);

  /** Goes on with a node of which nothing is known. */
  abstract void goOnWithUnknown(Frame<N> frame, N node);

  /** Goes on with the copy of the frame's node that has the answers of its children. */
  abstract void goOnWithRebuilt(Frame<N> frame, N rebuilt);

  /**
   * Passes the children whose answers are known, and returns the frame of the next other one. If it
   * returns null, it may also have moved the frame to another phase.
   */
  abstract @Nullable Frame<N> nextChild(Frame<N> frame, StackDriver<N> driver);

  /** Takes the answer of the child that {@link #nextChild} gave last. */
  abstract void childIsDone(Frame<N> frame, Frame<N> inner);

  /** Notes that the children of the frame's node have their answers. */
  void childrenAreDone(Frame<N> frame) {}

  /** Remembers the frame's node, if that has not been done. */
  abstract void remember(Frame<N> frame);

  /** Notes that a rule has read the context or use counts at the frame's node. */
  void stateWasRead(Frame<N> frame) {}

  /** The third stage: links each node that the frame remembered to its answer. */
  abstract void close(Frame<N> frame);

  /** Returns the answer that a node of the input got, or null if it was never entered. */
  abstract @Nullable N answerOf(N node);
}
