package dev.regraft.engine.internal.run;

import org.jspecify.annotations.Nullable;

/**
 * One place in the graph that {@link StackDriver} is at work on. When a rule fires or the node is
 * rebuilt, the same frame goes on with the new node, so a loop of rules takes no memory.
 */
sealed class Frame<N> permits ScopedFrame {
  /** What is to be done with the node next. */
  enum Phase {
    /** The log describes it as a result whose bindings are final. */
    RESULT,
    /** The same, but its bindings may be unvisited. */
    EARLY_RESULT,
    GATE,
    BEFORE_CHILDREN,
    CHILDREN,
    AFTER_CHILDREN,
    /** The {@link PostfixDriver} is at work on it. */
    POSTFIX,
    DONE
  }

  /** What is known about the children of the node. */
  enum Children {
    /** Those that the log has as built are new, and the others are final. */
    BUILT_OR_FINAL,
    /** Those that the log has as built are new, and the others must be looked up. */
    BUILT_OR_UNKNOWN,
    /** A rule's Java code chose them. The log has some with their answers. */
    OPAQUE,
    /** Each must be looked up. */
    UNKNOWN
  }

  final @Nullable Frame<N> parent;

  /** How many firings were open, and how many entries awaited answers, when the frame began. */
  final int outerFirings;

  final int outerEntries;

  N node;
  int op;
  Phase phase = Phase.GATE;
  Children children = Children.UNKNOWN;

  /** Whether it serves a {@code rewritten(e)} for which its parent's offer was abandoned. */
  boolean isRequest;

  /** Whether the node has an entry among the run's answers. */
  boolean isEntered;

  /** Whether the frame began with a node of an opaque result that it did not remember. */
  boolean wasTakenAsNew;

  /** The entries of the result log that are yet to be met below the node. */
  int logFrom;

  int logTo;

  /** Where the entries of this frame's own result start, or -1 if it keeps none. */
  int logKept = -1;

  /**
   * The new nodes that wait in the phase {@link Phase#POSTFIX}, and the answers of those before.
   */
  @Nullable Pending<N> pending;

  @Nullable Replacement<N> replacements;

  int nextChild;

  /** The child that is being visited. A faulty reader would give another if it were asked again. */
  @Nullable N child;

  /** How many of the children so far have an answer other than themselves. */
  int changedChildren;

  /** The rule that is responsible for the node, or {@link Answers#NO_RULE} in the input. */
  int rule;

  Frame(@Nullable Frame<N> parent, int outerFirings, int outerEntries, N node, int op, int rule) {
    this.parent = parent;
    this.outerFirings = outerFirings;
    this.outerEntries = outerEntries;
    this.node = node;
    this.op = op;
    this.rule = rule;
  }

  /** Goes on with another node. */
  void restart(N next, int nextOp, Children known, int from, int to) {
    node = next;
    op = nextOp;
    phase = Phase.GATE;
    children = known;
    isEntered = false;
    logFrom = from;
    logTo = to;
    nextChild = 0;
  }

  void finish(N answer) {
    node = answer;
    phase = Phase.DONE;
  }

  boolean hasOnlyFinalChildren() {
    return children == Children.BUILT_OR_FINAL && logFrom == logTo;
  }
}
