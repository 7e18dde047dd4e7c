package dev.regraft.engine.internal.run;

import org.jspecify.annotations.Nullable;

/**
 * A new node that {@link PostfixDriver} has yet to offer. The stack is linked, because storing into
 * a new object needs no write barrier, and an array that has grown old pays one each time.
 *
 * @param original the node that the parent holds in this place, or null for a frame's own
 * @param isRoot whether it is the whole of a result, and so the last of that result's nodes
 * @param outer for a root, the replacements within the result that holds the original
 * @param outerFirings how many firings were open before any fired in this place
 * @param rule the rule that made the node
 */
record Pending<N>(
    N node,
    int op,
    @Nullable N original,
    boolean isRoot,
    @Nullable Replacement<N> outer,
    int outerFirings,
    int rule,
    @Nullable Pending<N> next) {

  /** Returns the stack with a node that lies within the same result. */
  Pending<N> push(N inner, int innerOp, int openFirings) {
    return new Pending<>(inner, innerOp, inner, false, null, openFirings, rule, this);
  }
}
