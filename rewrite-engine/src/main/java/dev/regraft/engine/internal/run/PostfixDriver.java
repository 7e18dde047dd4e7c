package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ResultLog;
import dev.regraft.engine.internal.match.Work;
import dev.regraft.engine.internal.run.Frame.Phase;
import dev.regraft.engine.spi.IrAccess;
import org.jspecify.annotations.Nullable;

/**
 * The quick way through the results of a top-down run without options. The new nodes of a result,
 * children first, are a postfix program: each is rebuilt if need be, and offered to the rules. Any
 * other node goes to a frame of the {@link StackDriver}, which comes back here with its results.
 */
final class PostfixDriver<N> {
  /** How many nodes of an opaque result are searched for the new ones. */
  private static final int MOST_SEARCHED = 32;

  private final Run<N> run;
  private final Frames<N> frames;
  private final Offers<N> offers;
  private final IrAccess<N> ir;
  private final boolean[] handled;
  private final ResultLog<N> log;
  private final Work work;
  private final Limits<N> limits;
  private final LoopDetector<N> loops;

  /** How many more nodes of the opaque result at hand may be searched. */
  private int searchesLeft;

  PostfixDriver(Run<N> run, Frames<N> frames, MatchState<N> match) {
    this.run = run;
    this.frames = frames;
    offers = new Offers<>(run, match);
    ir = run.ir;
    handled = run.options.handled;
    log = run.context.log();
    work = run.context.work();
    limits = run.limits;
    loops = limits.loops;
  }

  /** Takes on the latest result as that of a frame, if its new nodes are known. */
  boolean accepts(Frame<N> frame, N result) {
    if (log.isKnownToBeFinal(result)) {
      return false;
    }
    frame.pending = schedule(result, null, null, frame.outerFirings, frame.rule, null);
    if (frame.pending == null) {
      return false;
    }
    frames.releaseLog(frame);
    frame.phase = Phase.POSTFIX;
    return true;
  }

  /** Returns a frame that must be visited first, or null once the frame has left this phase. */
  @Nullable Frame<N> advance(Frame<N> frame) {
    Pending<N> top = requireNonNull(frame.pending);
    Replacement<N> done = frame.replacements;
    frame.pending = null;
    frame.replacements = null;
    while (true) {
      limits.waiting--;
      Replacement<N> around = top.isRoot() ? top.outer() : done;
      N node = top.node();
      int rule = top.rule();
      if (done != null) {
        node = rebuild(top, done);
        rule = top.isRoot() ? rule : done.rule;
        if (node != top.node() && !done.wasRebuiltAsGiven()) {
          Frame<N> next = handOver(frame, top, around, node, rule);
          frames.goOnWithUnknown(next, node);
          return next == frame ? null : next;
        }
      }
      if (handled[top.op()] || run.remembersFinalNodes) {
        node = offers.follow(top.op(), node, false);
        rule = offers.hasFired() ? offers.lastRule() : rule;
        if (!offers.endedAtAnswer()) {
          Pending<N> more =
              schedule(node, top.original(), around, top.outerFirings(), rule, top.next());
          if (more == null) {
            Frame<N> next = handOver(frame, top, around, node, rule);
            frames.goOnWithResult(next, node, true);
            return next == frame ? null : next;
          }
          top = more;
          done = null;
          continue;
        }
      }
      N original = top.original();
      if (original == null) {
        frame.rule = rule;
        frame.finish(node);
        return null;
      }
      loops.closeFirings(top.outerFirings());
      done = Replacement.add(around, original, node, rule);
      top = requireNonNull(top.next());
    }
  }

  /** Takes the answer of the frame that {@link #advance} gave. */
  void childIsDone(Frame<N> frame, Frame<N> inner) {
    Pending<N> top = requireNonNull(frame.pending);
    N original = requireNonNull(top.original());
    frame.replacements = Replacement.add(frame.replacements, original, inner.node, inner.rule);
    frame.pending = top.next();
  }

  /** Returns the frame that is to go on with a node: a new one, unless the place is the frame's. */
  private Frame<N> handOver(
      Frame<N> frame, Pending<N> place, @Nullable Replacement<N> around, N node, int rule) {
    if (place.original() == null) {
      frame.rule = rule;
      return frame;
    }
    frame.pending = place;
    frame.replacements = around;
    return frames.open(frame, node, 0, rule, place.outerFirings());
  }

  private N rebuild(Pending<N> top, Replacement<N> done) {
    try {
      return done.rebuild(ir, top.op(), top.node());
    } catch (RuntimeException e) {
      throw new FailureReport<>(run.options)
          .forRebuild(top.node(), done.among(ir, top.op(), top.node()), e);
    }
  }

  /** Pushes the new nodes of the latest result, or returns null if they are not known. */
  private @Nullable Pending<N> schedule(
      N result,
      @Nullable N original,
      @Nullable Replacement<N> around,
      int outerFirings,
      int rule,
      @Nullable Pending<N> rest) {
    boolean isBuilt = log.form() == ResultLog.Form.BUILT;
    if (!isBuilt && !(log.isAsWritten() && frames.profile().trusts(rule))) {
      return null;
    }
    int op = isBuilt ? log.operation() : ir.op(result);
    Pending<N> top = new Pending<>(result, op, original, true, around, outerFirings, rule, rest);
    if (!isBuilt) {
      return withNewNodes(top);
    }
    for (int entry = log.end() - 1; entry >= log.start(); entry--) {
      top = top.push(log.node(entry), log.operation(entry), loops.openFirings());
    }
    countInnerNodes(log.end() - log.start());
    return top;
  }

  private void countInnerNodes(int count) {
    limits.waiting += 1 + count;
    work.add((long) count * Work.STEP);
  }

  /** Pushes the nodes of an opaque result that its Java code was not given, if all may be new. */
  private @Nullable Pending<N> withNewNodes(Pending<N> root) {
    searchesLeft = MOST_SEARCHED;
    Pending<N> top;
    try {
      top = withNewChildren(root);
    } catch (RuntimeException notANode) {
      // The frame that meets it will name the rule.
      return null;
    }
    if (top != null) {
      frames.profile().count(root.rule(), 1 + MOST_SEARCHED - searchesLeft);
      countInnerNodes(MOST_SEARCHED - searchesLeft);
    }
    return top;
  }

  private @Nullable Pending<N> withNewChildren(Pending<N> parent) {
    int count = ir.childCount(parent.op(), parent.node());
    if (count > MatchState.LONGEST_GIVEN_LIST || run.hasRemembered(parent.node())) {
      return null;
    }
    Pending<N> top = parent;
    for (int i = count - 1; i >= 0 && top != null; i--) {
      N child = ir.child(parent.op(), parent.node(), i);
      if (log.isKnownToBeFinal(child)) {
        continue;
      }
      int op = ir.op(child);
      if (!run.options.inert[op]) {
        boolean mayBeNew = searchesLeft-- > 0 && !top.holds(child);
        top = mayBeNew ? withNewChildren(top.push(child, op, loops.openFirings())) : null;
      }
    }
    return top;
  }
}
