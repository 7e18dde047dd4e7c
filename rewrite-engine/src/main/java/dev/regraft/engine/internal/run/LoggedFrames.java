package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.container.NullChildException;
import dev.regraft.engine.internal.graph.IndexedChildren;
import dev.regraft.engine.internal.graph.IntStack;
import dev.regraft.engine.internal.graph.NestedValues;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ResultLog;
import dev.regraft.engine.internal.match.Work;
import dev.regraft.engine.internal.run.Frame.Children;
import dev.regraft.engine.spi.IrAccess;
import org.jspecify.annotations.Nullable;

/**
 * Remembers as few nodes as it can, by what the {@link ResultLog} says of each result.
 *
 * <p>A node that a result built can be met only once, so it is not remembered, and the bindings in
 * a result need no visit if they are final. Every other node is looked up among the run's answers,
 * unless the {@link ResultProfile} takes it for a new one.
 */
final class LoggedFrames<N> extends Frames<N> {
  /** How many nodes of one opaque result are searched one by one, before they are hashed. */
  private static final int MAX_LOGGED = 32;

  private final Run<N> run;
  private final boolean[] inert;
  private final IrAccess<N> ir;
  private final Answers<N> answers;
  private final Limits<N> limits;
  private final ResultLog<N> log;
  private final Work work;
  private @Nullable ResultProfile profile;

  /** For each entry that awaits its answer: the entry, and how many firings were open before it. */
  private final IntStack awaited = new IntStack();

  LoggedFrames(Run<N> run) {
    this.run = run;
    inert = run.options.inert;
    ir = IndexedChildren.of(run.ir);
    answers = run.answers;
    limits = run.limits;
    log = run.context.log();
    work = run.context.work();
  }

  @Override
  Frame<N> open(@Nullable Frame<N> parent, N node, int op, int rule) {
    return open(parent, node, op, rule, limits.loops.openFirings());
  }

  Frame<N> open(@Nullable Frame<N> parent, N node, int op, int rule, int outerFirings) {
    limits.waiting++;
    return new Frame<>(parent, outerFirings, awaited.size(), node, op, rule);
  }

  /** Makes the frame's answer that of an entry too. */
  void await(Frame<N> frame, int entry, int openFirings) {
    frame.isEntered = true;
    awaited.push(entry);
    awaited.push(openFirings);
    limits.waiting++;
  }

  @Override
  @Nullable Object contextOf(Frame<N> frame) {
    return run.context.ctx();
  }

  @Override
  @Nullable N answerOf(N node) {
    int entry = answers.find(node);
    return entry < 0 ? null : answers.answer(entry);
  }

  @Override
  void remember(Frame<N> frame) {
    int entry = frame.isEntered ? -1 : answers.enter(frame.node);
    if (entry >= 0) {
      await(frame, entry, limits.loops.openFirings());
    }
  }

  @Override
  void close(Frame<N> frame) {
    releaseLog(frame);
    limits.waiting--;
    while (awaited.size() > frame.outerEntries) {
      awaited.pop();
      answers.link(awaited.pop(), frame.node, frame.rule);
      limits.waiting--;
    }
    limits.loops.closeFirings(frame.outerFirings);
  }

  @Override
  void childrenAreDone(Frame<N> frame) {
    releaseLog(frame);
  }

  void releaseLog(Frame<N> frame) {
    if (frame.logKept >= 0) {
      log.release(frame.logKept);
      frame.logKept = -1;
    }
  }

  @Override
  void goOnWithResult(Frame<N> frame, N result, boolean finalBindings) {
    if (run.options.mergingEqual) {
      // Merging makes new nodes shared ones, of which the log knows nothing.
      goOnWithUnknown(frame, result);
      return;
    }
    if (frame.logKept >= 0) {
      log.moveDownTo(frame.logKept);
    } else if (finalBindings && log.isSingleNode()) {
      frame.restart(result, log.operation(), Children.BUILT_OR_FINAL, 0, 0);
      return;
    }
    ResultLog.Form form = log.form();
    int from = log.start();
    int to = log.keep();
    frame.logKept = from;
    if (form == ResultLog.Form.BUILT) {
      Children known = finalBindings ? Children.BUILT_OR_FINAL : Children.BUILT_OR_UNKNOWN;
      frame.restart(result, log.operation(), known, from, to);
    } else if (!finalBindings) {
      goOnWithUnknown(frame, result);
    } else if (form == ResultLog.Form.REUSED || log.find(result, from, to) >= 0) {
      frame.finish(result);
    } else {
      goOnWith(frame, result, Children.OPAQUE, from);
    }
  }

  @Override
  void goOnWithRebuilt(Frame<N> frame, N rebuilt) {
    if (changes.wasRebuiltAsGiven() && !run.options.mergingEqual) {
      frame.restart(rebuilt, frame.op, Children.BUILT_OR_FINAL, 0, 0);
    } else {
      goOnWithUnknown(frame, rebuilt);
    }
  }

  @Override
  void goOnWithUnknown(Frame<N> frame, N node) {
    releaseLog(frame);
    goOnWith(frame, node, Children.UNKNOWN, 0);
  }

  private void goOnWith(Frame<N> frame, N node, Children known, int logFrom) {
    int op = ir.op(node);
    if (inert[op]) {
      frame.finish(node);
      return;
    }
    frame.restart(node, op, known, logFrom, logFrom);
    boolean isOpaque = known == Children.OPAQUE;
    if (!isOpaque || !isTakenAsNew(op, node, frame.rule)) {
      int entry = answers.enter(node);
      if (entry >= 0) {
        await(frame, entry, limits.loops.openFirings());
      } else {
        frame.finish(remembered(~entry, isOpaque, frame.rule));
      }
    }
  }

  @Override
  @Nullable Frame<N> nextChild(Frame<N> frame, StackDriver<N> driver) {
    if (frame.hasOnlyFinalChildren()) {
      return null;
    }
    try {
      return nextOpenChild(frame);
    } catch (NullChildException e) {
      throw run.notANode(frame.rule, frame.node, e);
    }
  }

  private @Nullable Frame<N> nextOpenChild(Frame<N> frame) {
    int count = ir.childCount(frame.op, frame.node);
    while (frame.nextChild < count) {
      N child = ir.child(frame.op, frame.node, frame.nextChild++);
      work.add(1);
      Frame<N> inner =
          frame.children == Children.OPAQUE
              ? opaqueChild(frame, child, count)
              : describedChild(frame, child);
      if (inner != null) {
        work.add(Work.STEP - 1);
        frame.child = child;
        return inner;
      }
    }
    return null;
  }

  private @Nullable Frame<N> describedChild(Frame<N> frame, N child) {
    int built = log.find(child, frame.logFrom, frame.logTo);
    if (built < 0) {
      return frame.children == Children.BUILT_OR_FINAL ? null : unknownChild(frame, child, false);
    }
    Frame<N> inner = open(frame, child, log.operation(built), frame.rule);
    inner.children = frame.children;
    // The log has each node after those below it.
    inner.logFrom = frame.logFrom;
    inner.logTo = built;
    frame.logFrom = built + 1;
    return inner;
  }

  private @Nullable Frame<N> opaqueChild(Frame<N> frame, N child, int siblings) {
    int known = log.find(child, frame.logFrom, log.start());
    if (known < 0) {
      // The log lacks the elements of a long list, so meeting them says nothing about the rule.
      return unknownChild(frame, child, siblings <= MatchState.LONGEST_GIVEN_LIST);
    }
    noteAnswer(frame, child, log.answer(known), frame.rule);
    return null;
  }

  private @Nullable Frame<N> unknownChild(Frame<N> frame, N child, boolean isOpaque) {
    int op = run.operationOfChild(frame, child);
    if (inert[op]) {
      return null;
    }
    boolean isNew = isOpaque && isTakenAsNew(op, child, frame.rule);
    int entry = isNew ? 0 : answers.enter(child);
    if (entry < 0) {
      noteAnswer(frame, child, remembered(~entry, isOpaque, frame.rule), answers.rule(~entry));
      return null;
    }
    Frame<N> inner = open(frame, child, op, frame.rule);
    if (isOpaque) {
      inner.children = Children.OPAQUE;
      inner.logFrom = frame.logFrom;
    }
    inner.wasTakenAsNew = isNew;
    if (!isNew) {
      await(inner, entry, inner.outerFirings);
    }
    return inner;
  }

  @Override
  void childIsDone(Frame<N> frame, Frame<N> inner) {
    N child = requireNonNull(frame.child);
    frame.child = null;
    if (inner.node != child && ir.child(frame.op, frame.node, frame.nextChild - 1) != child) {
      NestedValues.requireSameChildren(run.ir, frame.node);
    }
    if (inner.wasTakenAsNew) {
      // The same result may hold the node a second time.
      if (log.start() - frame.logFrom < MAX_LOGGED) {
        log.keepAnswer(child, inner.node);
      } else {
        answers.add(child, inner.node);
        profile().distrust(frame.rule);
      }
    }
    noteAnswer(frame, child, inner.node, inner.rule);
  }

  private void noteAnswer(Frame<N> frame, N child, N answer, int rule) {
    if (answer != child) {
      changes.push(frame.nextChild - 1, answer, rule);
      frame.changedChildren++;
    }
  }

  private boolean isTakenAsNew(int op, N node, int rule) {
    int width = run.options.schema.hasListOfChildren(op) ? ir.childCount(op, node) : 0;
    return profile().takesAsNew(rule, width) && !run.hasRemembered(node);
  }

  private N remembered(int entry, boolean isOpaque, int rule) {
    N node = answers.node(entry);
    N answer = answers.answer(entry);
    if (answer == null) {
      throw run.revisited(node, run.context.ctx(), firingsOpenBefore(entry), rule);
    }
    // Where all final nodes are remembered, a rule that is trusted finds them just the same.
    if (isOpaque && !(run.remembersFinalNodes && answer == node)) {
      profile().distrust(rule);
    }
    work.add(Work.LOOKUP);
    return answer;
  }

  private int firingsOpenBefore(int entry) {
    for (int i = 0; i < awaited.size(); i += 2) {
      if (awaited.get(i) == entry) {
        return awaited.get(i + 1);
      }
    }
    return LoopDetector.UNKNOWN;
  }

  ResultProfile profile() {
    if (profile == null) {
      profile = new ResultProfile(run.options);
    }
    return profile;
  }
}
