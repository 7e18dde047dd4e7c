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
  private final Run<N> run;
  private final LoggedFrames<N> frames;
  private final Offers<N> offers;
  private final NewNodeSearch<N> newNodes;
  private final IrAccess<N> ir;
  private final boolean[] handled;
  private final ResultLog<N> log;
  private final Work work;
  private final Limits<N> limits;
  private final LoopDetector<N> loops;

  PostfixDriver(Run<N> run, LoggedFrames<N> frames, MatchState<N> match) {
    this.run = run;
    this.frames = frames;
    offers = new Offers<>(run, match);
    newNodes = new NewNodeSearch<>(run, frames);
    ir = run.ir;
    handled = run.options.handled;
    log = run.context.log();
    work = run.context.work();
    limits = run.limits;
    loops = limits.loops;
  }

  /** Takes on the latest result as that of a frame, if its new nodes are known. */
  boolean accepts(Frame<N> frame, N result) {
    int first =
        log.isKnownToBeFinal(result)
            ? NewNodeSearch.NOT_KNOWN
            : newNodes.firstEntry(result, frame.rule);
    if (first == NewNodeSearch.NOT_KNOWN) {
      return false;
    }
    Pending<N> root =
        new Pending<>(
            result, log.operation(), null, true, null, frame.outerFirings, frame.rule, null);
    count(first);
    frame.pending = withLoggedNodes(root, first);
    frames.releaseLog(frame);
    frame.phase = Phase.POSTFIX;
    return true;
  }

  /** Returns a frame that must be visited first, or null once the frame has left this phase. */
  @Nullable Frame<N> advance(Frame<N> frame) {
    Pending<N> rest = frame.pending;
    Replacement<N> done = frame.replacements;
    frame.pending = null;
    frame.replacements = null;
    // The entry at hand is kept in locals, so that a result's first new node needs no object.
    N node = null;
    int op = 0;
    N original = null;
    Replacement<N> around = null;
    int outerFirings = 0;
    int rule = 0;
    while (true) {
      limits.waiting--;
      if (node == null) {
        Pending<N> top = requireNonNull(rest);
        node = done == null ? top.node() : rebuild(top, done);
        op = top.op();
        original = top.original();
        around = top.isRoot() ? top.outer() : done;
        outerFirings = top.outerFirings();
        rule = done == null || top.isRoot() ? top.rule() : done.rule;
        rest = top.next();
        if (done != null && node != top.node() && !done.wasRebuiltAsGiven()) {
          Frame<N> next = handOver(frame, top, around, node, rule);
          frames.goOnWithUnknown(next, node);
          return next == frame ? null : next;
        }
      }
      if (handled[op] || run.remembersFinalNodes) {
        node = offers.follow(op, node, false);
        rule = offers.hasFired() ? offers.lastRule() : rule;
        if (!offers.endedAtAnswer()) {
          int first = newNodes.firstEntry(node, rule);
          op = log.operation();
          if (first == log.end()) {
            limits.waiting++;
            continue;
          }
          Pending<N> root =
              new Pending<>(node, op, original, true, around, outerFirings, rule, rest);
          if (first == NewNodeSearch.NOT_KNOWN) {
            Frame<N> next = handOver(frame, root, around, node, rule);
            frames.goOnWithResult(next, node, true);
            return next == frame ? null : next;
          }
          count(first);
          rest = withLoggedNodes(root, first + 1);
          node = log.node(first);
          op = log.operation(first);
          original = node;
          around = null;
          outerFirings = loops.openFirings();
          continue;
        }
      }
      if (original == null) {
        frame.rule = rule;
        frame.finish(node);
        return null;
      }
      loops.closeFirings(outerFirings);
      done = Replacement.add(around, original, node, rule);
      node = null;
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

  /** Returns the stack with the entries of the log from {@code first} up, that one on top. */
  private Pending<N> withLoggedNodes(Pending<N> root, int first) {
    Pending<N> top = root;
    for (int entry = log.end() - 1; entry >= first; entry--) {
      top = top.push(log.node(entry), log.operation(entry), loops.openFirings());
    }
    return top;
  }

  /** Counts a result whose other new nodes are the entries of the log from {@code first} up. */
  private void count(int first) {
    int inner = log.end() - first;
    limits.waiting += 1 + inner;
    work.add((long) inner * Work.STEP);
  }
}
