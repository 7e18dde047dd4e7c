package dev.regraft.engine.internal.run;

import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.Stage;
import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.internal.graph.Canonicalizer;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.graph.UseGraph;
import dev.regraft.engine.internal.match.Evaluator;
import dev.regraft.engine.internal.match.MatchContext;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ObservedMatchState;
import dev.regraft.engine.spi.IrAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of one run: its answers, its limits, and whoever must hear of each change. {@link
 * StackDriver} and {@link RecursiveDriver} decide what to visit next.
 */
public final class Run<N> implements Evaluator<N> {
  /** How many runs the thread is inside, since a rule's body may start another. */
  private static final ThreadLocal<int[]> NESTING = new ThreadLocal<>();

  /** A nested {@code rewritten(e)} takes about as much stack as this many levels of a graph. */
  private static final int LEVELS_PER_REQUEST = 8;

  final RunOptions<N> options;
  final IrAccess<N> ir;
  final Answers<N> answers = new Answers<>();
  final Limits<N> limits;
  final MatchContext<N> context;

  /** Serves the offers that no {@code rewritten(e)} waits for. */
  final MatchState<N> match;

  /** How many levels of a graph may be visited by recursion. */
  final int recursionDepth;

  /**
   * Whether each node that no rule changes is remembered. Hashing those adds half to the time of a
   * run, so it is done only where many come back unannounced, or a second offer could be noticed.
   */
  final boolean remembersFinalNodes;

  /** Whether nothing but the rules needs to see the nodes. */
  final boolean isPlain;

  final @Nullable Cancellation cancellation;

  private final boolean readsState;
  private final boolean tracksChanges;
  private final @Nullable RunObserver<N> observer;
  private final @Nullable Canonicalizer<N> merger;
  private final List<N> roots;
  private List<N> results = List.of();
  private long fuelLeft;
  private @Nullable Frames<N> frames;

  /** The driver that is at work, or that is to take over from the recursion. */
  private @Nullable StackDriver<N> driver;

  private Run(
      RunOptions<N> options,
      List<N> inputs,
      @Nullable Object ctx,
      @Nullable RunObserver<N> observer,
      int nesting) {
    options.requireNoEqualities();
    options.requireCountableUses();
    this.options = options;
    this.observer = observer;
    ir = options.schema.access();
    merger = options.mergingEqual ? new Canonicalizer<>(ir, true, options.gate) : null;
    roots = merger == null ? inputs : inputs.stream().map(merger::representative).toList();
    fuelLeft = options.fuel;
    cancellation = options.cancelIf == null ? null : new Cancellation(options.cancelIf);
    if (observer != null) {
      observer.started(roots);
    }
    context =
        MatchContext.of(
            options.schema,
            roots,
            ctx,
            options.needs,
            options.handled,
            this,
            observer == null ? null : observer.forFunctions(),
            cancellation);
    limits = new Limits<>(options, roots, context);
    readsState = options.needs != 0;
    tracksChanges = observer != null || merger != null || context.useGraph() != null;
    isPlain =
        options.gate == null
            && !options.singlePass
            && !tracksChanges
            && !options.revisits()
            && cancellation == null;
    remembersFinalNodes =
        !options.singlePass && (tracksChanges || options.gate != null || !options.describesNodes);
    // Each run gets a quarter of the stack of the one around it, so that all fit at any nesting.
    recursionDepth = options.recursionDepth >> Math.min(2 * nesting, Integer.SIZE - 1);
    match = newMatchState(false);
  }

  /** Rewrites one or more graphs, and returns the run. */
  @SuppressWarnings("UnusedVariable") // Dropping the run frees the heap for the exception.
  public static <N> Run<N> finished(
      RunOptions<N> options,
      List<N> inputs,
      @Nullable Object ctx,
      @Nullable RunObserver<N> observer) {
    int[] nesting = NESTING.get();
    if (nesting == null) {
      nesting = new int[1];
      NESTING.set(nesting);
    }
    Run<N> run = new Run<>(options, inputs, ctx, observer, nesting[0]);
    nesting[0]++;
    try {
      run.visitRoots();
      return run;
    } catch (OutOfMemoryError e) {
      StackDriver<N> last = run.driver;
      N node = (last == null ? run.match : last.match).exhaustedHeapAt();
      int rule = last == null ? run.match.rule() : last.ruleAtWork();
      long[] counts = run.limits.counts();
      int asker = run.limits.asker();
      if (node != null && run.limits.haveFilledHeap()) {
        // The node may be the root of all that has grown.
        node = null;
      }
      run = null;
      last = null;
      throw new FailureReport<>(options).forMemory(counts, rule, node, asker, e);
    } finally {
      nesting[0]--;
    }
  }

  private void visitRoots() {
    // The cost of a stream would show in a run on one small graph.
    results =
        roots.size() == 1
            ? List.of(visitRoot(roots.get(0)))
            : roots.stream().map(this::visitRoot).toList();
  }

  private N visitRoot(N root) {
    if (!isPlain) {
      return driver().visit(root);
    }
    return (options.bpm == null ? new TopDownDriver<>(this) : new BottomUpDriver<>(this)).map(root);
  }

  /** Returns the answer of each root. */
  public List<N> results() {
    return results;
  }

  /** Returns the answer that a node of the input got, or null if it was never entered. */
  public @Nullable N answerOf(N input) {
    N node = merger == null ? input : merger.knownRepresentative(input);
    N answer = frames().answerOf(node);
    return answer != null || node == input ? answer : node;
  }

  private Frames<N> frames() {
    if (frames == null) {
      frames = options.revisits() ? ScopedFrames.of(this) : new LoggedFrames<>(this);
    }
    return frames;
  }

  StackDriver<N> driver() {
    if (driver == null) {
      driver = new StackDriver<>(this, frames(), match, 1 + recursionDepth / LEVELS_PER_REQUEST);
    }
    return driver;
  }

  MatchState<N> newMatchState(boolean replays) {
    return observer != null && observer.hearsAttempts()
        ? ObservedMatchState.of(context, observer::tried)
        : new MatchState<>(context, replays || readsState || options.leavesRulesOut);
  }

  @Override
  public N answer(MatchState<N> asker, N node) {
    StackDriver<N> outer = driver();
    StackDriver<N> inner = outer.deeper(node);
    driver = inner;
    try {
      N answer = inner.visitRequested(outer, node);
      driver = outer;
      return answer;
    } catch (Frames.Unwinding unwinding) {
      // After any other exception, the driver that was at work is needed for the report.
      driver = outer;
      throw unwinding;
    }
  }

  boolean isOutOfFuel() {
    return fuelLeft == 0;
  }

  /** Returns whether a node of a result has been met before, as far as final nodes are kept. */
  boolean hasRemembered(N node) {
    return (remembersFinalNodes || readsState) && answers.find(node) >= 0;
  }

  /**
   * Notes that a new node is its own answer. A rule that read state must not see it again.
   *
   * @param stateReads their number before the offer
   */
  void declined(N node, int stateReads) {
    if (remembersFinalNodes || stateReads != context.work().stateReads()) {
      answers.add(node, node);
    }
  }

  int operationOfChild(Frame<N> parent, N child) {
    try {
      return ir.op(child);
    } catch (RuntimeException e) {
      throw notANode(parent.rule, parent.node, e);
    }
  }

  /** Reports a child that is no node. A rule that only passed it on from the input is not named. */
  RuntimeException notANode(int rule, N parent, RuntimeException thrown) {
    try {
      PostOrder.ofAll(ir, roots);
    } catch (RuntimeException inInput) {
      return inInput;
    }
    return rule == Answers.NO_RULE
        ? thrown
        : new FailureReport<>(options).forResult(rule, parent, thrown);
  }

  /** Reports a node that is needed while it is being visited. */
  RewriteLoopException revisited(N node, @Nullable Object ctx, int outerFirings, int rule) {
    return limits.loops.revisited(node, outerFirings, rule, () -> repeatWatching(node, ctx));
  }

  private void repeatWatching(N node, @Nullable Object ctx) {
    Run<N> again = new Run<>(options, List.of(node), ctx, null, Integer.SIZE);
    again.limits.loops.watchUntil(Long.MAX_VALUE);
    again.driver().visit(again.roots.get(0));
  }

  /** Records a firing, and returns the node that takes the place of the matched one. */
  N fired(int rule, N matched, N given) {
    N replacement = given;
    if (tracksChanges) {
      replacement = replace(matched, given);
      if (observer != null) {
        Stage stage = rule < options.firstBpmRule ? Stage.AFTER_CHILDREN : Stage.BEFORE_CHILDREN;
        observer.fired(options.rule(rule).info(), stage, matched, replacement);
      }
    }
    if (fuelLeft > 0) {
      fuelLeft--;
    }
    limits.fired(rule, matched, replacement);
    return replacement;
  }

  /** Records that a node whose rules loop comes back into its place, which holds {@code latest}. */
  void looped(N node, N latest, List<OpenFiring<N>> round) {
    UseGraph<N> uses = context.useGraph();
    if (uses != null) {
      uses.restore(node, latest);
    }
    if (observer != null) {
      observer.looped(new FailureReport<>(options).forLoop(round.get(0).cause(), round));
    }
  }

  /** Records that a node was copied for its new children, and returns what takes its place. */
  N rebuilt(N node, N copy) {
    if (!tracksChanges) {
      return copy;
    }
    N replacement = replace(node, copy);
    if (observer != null) {
      observer.rebuilt(node, replacement);
    }
    return replacement;
  }

  private N replace(N node, N given) {
    N replacement = merged(given);
    UseGraph<N> uses = context.useGraph();
    if (uses != null) {
      uses.replace(node, replacement);
    }
    return replacement;
  }

  N merged(N node) {
    return merger == null ? node : merger.representative(node);
  }
}
