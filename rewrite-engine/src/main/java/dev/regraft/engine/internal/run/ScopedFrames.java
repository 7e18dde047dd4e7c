package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.container.NullChildException;
import dev.regraft.engine.internal.graph.IndexedChildren;
import dev.regraft.engine.internal.graph.NestedValues;
import dev.regraft.engine.internal.match.Work;
import dev.regraft.engine.internal.run.Frame.Children;
import dev.regraft.engine.internal.run.Frame.Phase;
import dev.regraft.engine.internal.run.Scopes.Scope;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers every node, by its identity and that of its context. It serves the runs in which a node
 * may be visited more than once: those with scope rules, and those that go on after a loop.
 */
final class ScopedFrames<N> extends Frames<N> {
  /** Keeping the visits of another context takes about as long as so many visits. */
  private static final int STEPS_FOR_A_SCOPE = 24;

  private final Run<N> run;
  private final RunOptions<N> options;
  private final IrAccess<N> ir;
  private final Limits<N> limits;
  private final Work work;
  private final Scopes<N> scopes = new Scopes<>();
  private final Scope<N> rootScope;
  private final Visits<N> visits;
  private final Readers<N> readerLists;
  private final SharedSteps<N> steps = new SharedSteps<>();
  private final @Nullable ScopeOffers<N> scopeOffers;
  private final @Nullable LoopCutter<N> cutter;

  private @Nullable ScopedFrame<N> top;

  private ScopedFrames(Run<N> run) {
    this.run = run;
    options = run.options;
    ir = IndexedChildren.of(run.ir);
    limits = run.limits;
    work = run.context.work();
    rootScope = scopes.of(run.context.ctx());
    visits = new Visits<>(options.scopes != null);
    readerLists = new Readers<>(options, ir);
    scopeOffers = options.scopes == null ? null : new ScopeOffers<>(run, options.scopes, changes);
    cutter = options.toleratesLoops ? new LoopCutter<>(run) : null;
    if (scopeOffers != null) {
      limits.loops.tellStatesApartBy(() -> requireNonNull(top).scope.number);
    }
  }

  // With this return type, the verifier does not load the class on behalf of the caller.
  static <N> Frames<N> of(Run<N> run) {
    return new ScopedFrames<>(run);
  }

  private static <N> ScopedFrame<N> scoped(Frame<N> frame) {
    return (ScopedFrame<N>) frame;
  }

  @Override
  Frame<N> open(@Nullable Frame<N> parent, N node, int op, int rule) {
    ScopedFrame<N> asker = top;
    if (asker == null) {
      return open(parent, node, rule, run.context.ctx(), rootScope);
    }
    // The rule that asks may go by anything that this visit reads.
    stateWasRead(asker);
    asker.hasAsked = true;
    return open(parent, node, rule, asker.ctx, asker.scope);
  }

  private ScopedFrame<N> open(
      @Nullable Frame<N> parent, N node, int rule, @Nullable Object ctx, Scope<N> scope) {
    limits.waiting++;
    top = new ScopedFrame<>(parent, top, limits.loops.openFirings(), node, rule, ctx, scope);
    return top;
  }

  @Override
  @Nullable Object contextOf(Frame<N> frame) {
    return scoped(frame).ctx;
  }

  @Override
  void stateWasRead(Frame<N> frame) {
    if (scopeOffers != null) {
      scoped(frame).readContextItself();
    }
  }

  @Override
  N sharedResult(Frame<N> frame, N result) {
    if (scopeOffers == null) {
      return result;
    }
    boolean mayDiffer = scoped(frame).hasAsked || options.rule(frame.rule).readsState();
    return mayDiffer ? result : steps.result(frame.node, frame.rule, result);
  }

  @Override
  N sharedCopy(Frame<N> frame, N copy) {
    return scopeOffers == null
        ? copy
        : steps.copy(frame.node, requireNonNull(scoped(frame).answersOfChildren), copy);
  }

  @Override
  void goOnWithResult(Frame<N> frame, N result, boolean finalBindings) {
    if (cutter != null) {
      boolean isRequest = frame.phase == Phase.RESULT || frame.phase == Phase.EARLY_RESULT;
      Frame<N> place = isRequest ? requireNonNull(scoped(frame).below) : frame;
      LoopCutter.Step<N> first = cutter.opened(place, frame.rule, isRequest, result);
      if (first != null) {
        throw cutLoop(first);
      }
    }
    goOnWithUnknown(frame, result);
  }

  @Override
  void goOnWithUnknown(Frame<N> frame, N node) {
    scoped(frame).forgetReaders();
    enter(
        scoped(frame),
        node,
        ir.op(node),
        visits.known(scoped(frame).scope, node),
        Children.UNKNOWN);
  }

  @Override
  void goOnWithRebuilt(Frame<N> place, N rebuilt) {
    ScopedFrame<N> frame = scoped(place);
    List<N> answers = requireNonNull(frame.answersOfChildren);
    frame.answersOfChildren = null;
    // To visit the children again, in new contexts, would be quadratic in the depth of scopes.
    if (ir.op(rebuilt) == frame.op && Values.same(options.schema.children(rebuilt), answers)) {
      enter(frame, rebuilt, frame.op, visits.known(frame.scope, rebuilt), Children.BUILT_OR_FINAL);
    } else {
      goOnWithUnknown(frame, rebuilt);
    }
  }

  private void enter(
      ScopedFrame<N> frame, N node, int op, @Nullable Visit<N> known, Children children) {
    if (options.inert[op]) {
      frame.finish(node);
      return;
    }
    if (known != null && visits.settles(known, frame.scope)) {
      frame.finish(requireNonNull(known.answer));
      frame.forgetReaders();
      frame.addReaders(known.readers, readerLists);
      if (known.dependsOnContext) {
        frame.dependOnContext();
      }
      work.add(Work.LOOKUP);
      return;
    }
    if (known != null && known.answer == null) {
      metAgain(frame, known);
    }
    frame.restart(node, op, children, 0, 0);
    frame.paths = null;
    frame.hasAsked = false;
    await(frame);
    boolean isFinalElsewhere = known != null && known.answer != null;
    if (isFinalElsewhere && children == Children.UNKNOWN) {
      List<N> readers = requireNonNull(known).readers;
      if (readers.get(0) != node) {
        frame.readersToCheck = readers;
        frame.phase = Phase.CHILDREN;
      }
    }
  }

  /** Deals with a node that is needed while it is being visited. It returns if the run goes on. */
  private void metAgain(ScopedFrame<N> frame, Visit<N> open) {
    boolean rulesHadAPart = open.outerFirings != limits.loops.openFirings();
    if (rulesHadAPart && cutter != null) {
      throw cutLoop(cutter.firstAfter(open.outerFirings));
    } else if (!rulesHadAPart || !options.hasFuel()) {
      throw run.revisited(open.node, frame.ctx, open.outerFirings, frame.rule);
    }
    open.isShadowed = true;
  }

  private void await(ScopedFrame<N> frame) {
    frame.isEntered = true;
    frame.visit = new Visit<>(frame.node, limits.loops.openFirings(), frame.visit);
    frame.scope.visits.put(frame.node, frame.visit);
    if (frame.hasReaders()) {
      frame.dependOnContext();
    }
    limits.waiting++;
    limits.visited(frame.node, /* isInScope= */ frame.ctx != run.context.ctx());
  }

  /** Does nothing, since each node that can be met again has been entered. */
  @Override
  void remember(Frame<N> frame) {}

  @Override
  @Nullable Frame<N> nextChild(Frame<N> place, StackDriver<N> driver) {
    ScopedFrame<N> frame = scoped(place);
    if (frame.readersToCheck != null) {
      return nextReader(frame);
    } else if (frame.hasOnlyFinalChildren()) {
      return null;
    }
    try {
      return nextOpenChild(frame, driver);
    } catch (NullChildException e) {
      throw run.notANode(frame.rule, frame.node, e);
    }
  }

  private @Nullable Frame<N> nextOpenChild(ScopedFrame<N> frame, StackDriver<N> driver) {
    int count = ir.childCount(frame.op, frame.node);
    while (frame.nextChild < count) {
      N child = ir.child(frame.op, frame.node, frame.nextChild);
      int op = run.operationOfChild(frame, child);
      frame.childIsMarked = scopeOffers != null && scopeOffers.mayMarkNextChild(frame);
      // A scope rule may abandon this call for a rewritten(e), so nothing is advanced before it.
      Object ctx =
          frame.childIsMarked
              ? requireNonNull(scopeOffers).contextOfNextChild(frame, child, driver)
              : frame.ctx;
      frame.nextChild++;
      work.add(1);
      if (!options.inert[op]) {
        Frame<N> inner = visitChild(frame, child, op, ctx);
        if (inner != null) {
          return inner;
        }
      }
    }
    if (frame.changedChildren > 0) {
      frame.answersOfChildren = changes.appliedTo(options.schema.children(frame.node), frame);
    }
    return null;
  }

  /** Returns the frame of a child or a reader, or null if its answer was known and is noted. */
  private @Nullable Frame<N> visitChild(
      ScopedFrame<N> frame, N child, int op, @Nullable Object ctx) {
    Scope<N> scope = frame.scope;
    if (ctx != frame.ctx) {
      scope = scopes.of(ctx);
      work.add(STEPS_FOR_A_SCOPE * Work.STEP);
      // Equal nodes may be rewritten differently from here on, so they prove no loop.
      work.stateWasRead();
    }
    Visit<N> known = visits.known(scope, child);
    if (known != null && visits.settles(known, scope)) {
      work.add(Work.LOOKUP);
      N answer = requireNonNull(known.answer);
      noteAnswer(frame, child, answer, known.rule, known.dependsOnContext, known.readers);
      return null;
    }
    frame.child = child;
    ScopedFrame<N> inner = open(frame, child, frame.rule, ctx, scope);
    enter(inner, child, op, known, Children.UNKNOWN);
    return inner;
  }

  private @Nullable Frame<N> nextReader(ScopedFrame<N> frame) {
    List<N> readers = requireNonNull(frame.readersToCheck);
    frame.childIsMarked = false;
    while (frame.readersToCheck != null && frame.nextChild < readers.size()) {
      N reader = readers.get(frame.nextChild++);
      Frame<N> inner = visitChild(frame, reader, ir.op(reader), frame.ctx);
      if (inner != null) {
        return inner;
      }
    }
    if (frame.readersToCheck != null) {
      frame.readersToCheck = null;
      frame.addReaders(readers, readerLists);
      frame.finish(frame.node);
    }
    return null;
  }

  @Override
  void childIsDone(Frame<N> frame, Frame<N> place) {
    ScopedFrame<N> inner = scoped(place);
    N child = requireNonNull(frame.child);
    frame.child = null;
    if (scoped(frame).readersToCheck == null
        && inner.node != child
        && ir.child(frame.op, frame.node, frame.nextChild - 1) != child) {
      NestedValues.requireSameChildren(run.ir, frame.node);
    }
    noteAnswer(
        scoped(frame), child, inner.node, inner.rule, inner.dependsOnContext(), inner.readers());
  }

  private void noteAnswer(
      ScopedFrame<N> frame,
      N child,
      N answer,
      int rule,
      boolean dependsOnContext,
      List<N> readers) {
    if (dependsOnContext) {
      frame.dependOnContext();
    }
    if (frame.readersToCheck != null) {
      if (answer != child) {
        // The node is not final here, so it gets an ordinary visit.
        frame.readersToCheck = null;
        frame.nextChild = 0;
        frame.phase = Phase.GATE;
      }
      return;
    }
    if (frame.childIsMarked && !readers.isEmpty()) {
      // These readers have another context than the node.
      frame.readContextItself();
    }
    frame.addReaders(readers, readerLists);
    if (answer != child) {
      changes.push(frame.nextChild - 1, answer, rule);
      frame.changedChildren++;
    }
  }

  @Override
  void close(Frame<N> place) {
    ScopedFrame<N> frame = scoped(place);
    List<N> readers = frame.readers();
    for (Visit<N> visit = next(frame); visit != null; visit = next(frame)) {
      visit.answer = frame.node;
      visit.rule = frame.rule;
      visit.readers = readers;
      visits.finished(visit, frame.scope);
    }
    pop(frame);
  }

  /** Takes the latest of the visits that wait in a frame off its list. */
  private @Nullable Visit<N> next(ScopedFrame<N> frame) {
    Visit<N> visit = frame.visit;
    if (visit != null) {
      frame.visit = visit.earlier;
      visit.earlier = null;
      limits.waiting--;
    }
    return visit;
  }

  private void pop(ScopedFrame<N> frame) {
    top = frame.below;
    limits.waiting--;
    limits.loops.closeFirings(frame.outerFirings);
    if (cutter != null) {
      cutter.closeFirings(frame.outerFirings);
    }
  }

  /** Drops the frames that a loop has opened, and finishes the one in which it began. */
  private Unwinding cutLoop(LoopCutter.Step<N> first) {
    ScopedFrame<N> frame = scoped(first.frame);
    run.looped(first.node, frame.node, requireNonNull(cutter).roundFrom(first));
    for (ScopedFrame<N> inner = top; inner != frame; inner = top) {
      changes.drop(requireNonNull(inner).changedChildren);
      for (Visit<N> visit = next(inner); visit != null; visit = next(inner)) {
        inner.scope.visits.remove(visit.node);
      }
      pop(inner);
    }
    changes.drop(frame.changedChildren);
    stateWasRead(frame);
    frame.finish(first.node);
    return new Unwinding(frame);
  }

  @Override
  @Nullable N answerOf(N node) {
    return visits.answerOf(node, rootScope);
  }
}
