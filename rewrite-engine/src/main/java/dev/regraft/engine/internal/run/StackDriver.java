package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.internal.graph.ChildPath;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.run.Frame.Children;
import dev.regraft.engine.internal.run.Frame.Phase;
import org.jspecify.annotations.Nullable;

/** Takes nodes through the three stages, in every mode and at any depth, without recursion. */
final class StackDriver<N> {
  final MatchState<N> match;
  private final Run<N> run;
  private final RunOptions<N> options;
  private final Frames<N> frames;

  /** How many more drivers may serve a {@code rewritten(e)} before offers are abandoned. */
  private final int levelsLeft;

  private @Nullable StackDriver<N> deeper;

  /** Takes the place of a deeper driver, where there may be none. */
  private final @Nullable Requests<N> requests;

  private final @Nullable PostfixDriver<N> postfix;

  // The offer under way, as a rule that asks for rewritten(e) needs to know it.
  private int firstRuleOfOffer;
  private boolean offerHasFinalBindings = true;

  StackDriver(Run<N> run, Frames<N> frames, MatchState<N> match, int levelsLeft) {
    this.run = run;
    this.frames = frames;
    this.match = match;
    this.levelsLeft = levelsLeft;
    options = run.options;
    requests = levelsLeft <= 0 ? new Requests<>(match) : null;
    postfix =
        run.isPlain && options.bpm == null && requests == null
            ? new PostfixDriver<>(run, logged(), match)
            : null;
  }

  /** A run without options has no other frames. */
  private LoggedFrames<N> logged() {
    return (LoggedFrames<N>) frames;
  }

  /** Returns the answer of any node. */
  N visit(N node) {
    Frame<N> frame = frames.open(null, node, 0, Answers.NO_RULE);
    frames.goOnWithUnknown(frame, node);
    return drive(frame);
  }

  // The next three take over from the recursion, and link its entry to the answer.

  N visitEntered(int entry, int op, N node) {
    Frame<N> frame = frames.open(null, node, op, Answers.NO_RULE);
    logged().await(frame, entry, frame.outerFirings);
    return drive(frame);
  }

  N visitRebuilt(int entry, int outerFirings, N copy) {
    Frame<N> frame = logged().open(null, copy, 0, Answers.NO_RULE, outerFirings);
    logged().await(frame, entry, outerFirings);
    frames.goOnWithUnknown(frame, copy);
    return drive(frame);
  }

  N visitResult(int entry, int outerFirings, int rule, N result, boolean finalBindings) {
    Frame<N> frame = logged().open(null, result, 0, rule, outerFirings);
    logged().await(frame, entry, outerFirings);
    frame.phase = finalBindings ? Phase.RESULT : Phase.EARLY_RESULT;
    return drive(frame);
  }

  /** Returns the driver that is to serve {@code rewritten(node)}, or abandons the offer. */
  StackDriver<N> deeper(N node) {
    if (requests != null && !requests.deservesStack(-levelsLeft)) {
      throw requests.abandonFor(node);
    }
    if (deeper == null) {
      deeper = new StackDriver<>(run, frames, run.newMatchState(levelsLeft <= 1), levelsLeft - 1);
    }
    return deeper;
  }

  /** Returns the answer that a rule of the driver below has asked for. */
  N visitRequested(StackDriver<N> asker, N node) {
    return drive(asker.requestFrame(null, node));
  }

  /** Returns the run's number of the rule that is at work. */
  int ruleAtWork() {
    return firstRuleOfOffer + match.rule();
  }

  private Frame<N> requestFrame(@Nullable Frame<N> parent, N node) {
    Frame<N> frame = frames.open(parent, node, 0, ruleAtWork());
    run.limits.requested(frame.rule, node);
    frame.node = run.merged(node);
    frame.isRequest = parent != null;
    frame.phase = offerHasFinalBindings ? Phase.RESULT : Phase.EARLY_RESULT;
    return frame;
  }

  /**
   * Returns the answer of a frame. This is one method, over the 325 bytes that HotSpot inlines,
   * since the whole engine would otherwise be compiled again into each rule that calls {@code
   * rewritten(e)}.
   */
  private N drive(Frame<N> first) {
    Frame<N> frame = first;
    while (true) {
      Cancellation.poll(run.cancellation);
      Frame<N> inner = null;
      try {
        if (frame.phase == Phase.RESULT || frame.phase == Phase.EARLY_RESULT) {
          goOnWith(frame, frame.node, frame.phase == Phase.RESULT);
        }
        if (frame.phase == Phase.GATE) {
          frame.phase = Phase.BEFORE_CHILDREN;
          if (options.gate != null && options.gate.test(frame.node)) {
            finishAsItIs(frame);
          }
        }
        if (frame.phase == Phase.BEFORE_CHILDREN) {
          beforeChildren(frame);
        }
        if (frame.phase == Phase.CHILDREN) {
          inner = frames.nextChild(frame, this);
          if (inner == null && frame.phase == Phase.CHILDREN) {
            rebuild(frame);
          }
        }
        if (frame.phase == Phase.AFTER_CHILDREN
            && (options.pm == null || !fires(frame, options.pm, 0, true))) {
          finishAsItIs(frame);
        }
        if (frame.phase == Phase.POSTFIX) {
          inner = requireNonNull(postfix).advance(frame);
        }
      } catch (Requests.Abandoned abandoned) {
        inner = requestFrame(frame, requireNonNull(requests).begin());
      } catch (Frames.Unwinding unwinding) {
        frame = unwind(frame, unwinding);
      }
      if (inner != null) {
        frame = inner;
      } else if (frame.phase == Phase.DONE) {
        frames.close(frame);
        Frame<N> parent = frame.parent;
        if (parent == null) {
          return frame.node;
        } else if (frame.isRequest) {
          requireNonNull(requests).end(frame.node);
        } else if (parent.phase == Phase.CHILDREN) {
          frames.childIsDone(parent, frame);
        } else {
          requireNonNull(postfix).childIsDone(parent, frame);
        }
        frame = parent;
      }
    }
  }

  /** Returns the frame to go on with, or passes the signal on if that is another driver's. */
  private Frame<N> unwind(Frame<N> latest, Frames.Unwinding unwinding) {
    Frame<N> frame = latest;
    while (frame != unwinding.target) {
      if (frame.parent == null) {
        throw unwinding;
      } else if (frame.isRequest) {
        requireNonNull(requests).drop();
      }
      frame = frame.parent;
    }
    return frame;
  }

  private void beforeChildren(Frame<N> frame) {
    RuleList<N> bpm = options.bpm;
    boolean fired =
        bpm != null
            && fires(
                frame,
                bpm,
                options.firstBpmRule,
                frame.hasOnlyFinalChildren() || options.schema.isLeaf(frame.op));
    if (!fired) {
      frame.phase = Phase.CHILDREN;
    }
  }

  private void rebuild(Frame<N> frame) {
    frames.childrenAreDone(frame);
    frame.phase = Phase.AFTER_CHILDREN;
    int count = frame.changedChildren;
    if (count == 0) {
      return;
    }
    frame.changedChildren = 0;
    ChangedChildren<N> changes = frames.changes;
    if (run.limits.loops.openFirings() == frame.outerFirings) {
      frame.rule = changes.lastRule();
    }
    N copy;
    try {
      copy = changes.rebuild(run.ir, frame.op, frame.node, count);
    } catch (RuntimeException e) {
      throw new FailureReport<>(options).forRebuild(frame.node, changes.top(count), e);
    }
    if (copy == frame.node) {
      return;
    }
    N rebuilt = run.rebuilt(frame.node, frames.sharedCopy(frame, copy));
    if (options.singlePass) {
      frame.restart(rebuilt, run.ir.op(rebuilt), Children.BUILT_OR_FINAL, 0, 0);
      frame.phase = Phase.AFTER_CHILDREN;
    } else {
      frames.goOnWithRebuilt(frame, rebuilt);
    }
  }

  private void finishAsItIs(Frame<N> frame) {
    frame.phase = Phase.DONE;
    if (run.remembersFinalNodes) {
      frames.remember(frame);
    }
  }

  /** Returns whether a rule fired, in which case the frame has gone on with its result. */
  private boolean fires(Frame<N> frame, RuleList<N> rules, int firstRule, boolean finalChildren) {
    if (!rules.handles(frame.op)) {
      return false;
    }
    // A gate leaves what is below a node unvisited, and a rule may bind that.
    boolean finalBindings = finalChildren && options.gate == null;
    if (requests != null) {
      requests.beforeOffer();
    }
    if (run.isOutOfFuel()) {
      return false;
    }
    int stateReads = run.context.work().stateReads();
    N given = offer(rules, firstRule, frame.op, frame.node, frames.contextOf(frame), finalBindings);
    if (stateReads != run.context.work().stateReads()) {
      frames.stateWasRead(frame);
      if (given == null && !options.singlePass) {
        // Should the node come back in an opaque result, that rule must not see it again.
        frames.remember(frame);
      }
    }
    // A rewritten(e) of the rule may have used up the fuel.
    if (given == null || run.isOutOfFuel()) {
      return false;
    }
    frame.rule = firstRule + match.rule();
    N result = run.fired(frame.rule, frame.node, frames.sharedResult(frame, given));
    if (options.singlePass) {
      frame.finish(result);
    } else {
      goOnWith(frame, result, finalBindings);
    }
    return true;
  }

  /** Returns the context that the scope rules give a child of the frame, or null. */
  @Nullable Object offerChild(RuleList<N> rules, Frame<N> frame, N parent, ChildPath child) {
    if (requests != null) {
      requests.beforeOffer();
    }
    firstRuleOfOffer = options.firstScopeRule;
    return match.offerChild(rules, frame.op, parent, frames.contextOf(frame), child);
  }

  /** Returns the result of the first rule that gives one, or null. */
  @Nullable N offer(
      RuleList<N> rules,
      int firstRule,
      int op,
      N node,
      @Nullable Object ctx,
      boolean finalBindings) {
    firstRuleOfOffer = firstRule;
    offerHasFinalBindings = finalBindings;
    return match.offer(rules, op, node, ctx);
  }

  private void goOnWith(Frame<N> frame, N result, boolean finalBindings) {
    if (postfix == null || !postfix.accepts(frame, result)) {
      frames.goOnWithResult(frame, result, finalBindings);
    }
  }
}
