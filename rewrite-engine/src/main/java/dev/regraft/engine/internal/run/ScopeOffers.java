package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.ChildPath;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.Work;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks the scope rules for the context of each child. */
record ScopeOffers<N>(Run<N> run, RuleList<N> rules, ChangedChildren<N> changes) {
  /** Returns false if no rule could give the frame's next child a context. */
  boolean mayMarkNextChild(ScopedFrame<N> frame) {
    if (!rules.handles(frame.op)) {
      return false;
    }
    if (frame.paths == null) {
      frame.paths = ChildPath.of(run.ir, frame.op, frame.node);
    }
    return rules.marks(frame.op, frame.paths.get(frame.nextChild));
  }

  @Nullable Object contextOfNextChild(ScopedFrame<N> frame, N child, StackDriver<N> driver) {
    ChildPath path = requireNonNull(frame.paths).get(frame.nextChild);
    run.context.work().add(Work.STEP);
    Object inner = driver.offerChild(rules, frame, withAnswersSoFar(frame, child), path);
    return inner == null ? frame.ctx : inner;
  }

  /**
   * Returns the node with the answers of its earlier children. A constructor may refuse that mix of
   * old and new, and a factory may make something else of it. The rules then see the node as it is.
   */
  private N withAnswersSoFar(ScopedFrame<N> frame, N child) {
    if (frame.changedChildren == 0) {
      return frame.node;
    }
    List<N> children = changes.appliedTo(run.options.schema.children(frame.node), frame);
    run.context.work().add(children.size());
    N mixed;
    try {
      mixed = GivenChildren.rebuild(run.ir, frame.node, children);
    } catch (RuntimeException | AssertionError refused) {
      return frame.node;
    }
    boolean holdsChildInPlace =
        run.ir.op(mixed) == frame.op
            && run.ir.childCount(frame.op, mixed) == children.size()
            && run.ir.child(frame.op, mixed, frame.nextChild) == child;
    return holdsChildInPlace ? mixed : frame.node;
  }
}
