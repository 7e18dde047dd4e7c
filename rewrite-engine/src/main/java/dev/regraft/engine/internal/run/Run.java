package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.Stage;
import dev.regraft.engine.internal.graph.Canonicalizer;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.graph.UseGraph;
import dev.regraft.engine.internal.match.Evaluator;
import dev.regraft.engine.internal.match.MatchContext;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ObservedMatchState;
import dev.regraft.engine.spi.IrAccess;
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

  private final boolean readsState;
  private final boolean tracksChanges;
  private final @Nullable RunObserver<N> observer;
  private final @Nullable Canonicalizer<N> merger;
  private final N root;
  private @Nullable N result;

  /** The driver that is at work, or that is to take over from the recursion. */
  private @Nullable StackDriver<N> driver;

  private Run(
      RunOptions<N> options,
      N input,
      @Nullable Object ctx,
      @Nullable RunObserver<N> observer,
      int nesting) {
    this.options = options;
    this.observer = observer;
    ir = options.schema.access();
    merger = options.mergingEqual ? new Canonicalizer<>(ir, true, options.gate) : null;
    root = merged(input);
    if (observer != null) {
      observer.started(root);
    }
    context =
        MatchContext.of(
            options.schema,
            root,
            ctx,
            options.needs,
            options.handled,
            this,
            observer == null ? null : observer.forFunctions());
    limits = new Limits<>(options, root, context);
    readsState = options.needs != 0;
    tracksChanges = observer != null || merger != null || context.useGraph() != null;
    isPlain = options.gate == null && !options.singlePass && !tracksChanges;
    remembersFinalNodes =
        !options.singlePass && (tracksChanges || options.gate != null || !options.describesNodes);
    // Each run gets a quarter of the stack of the one around it, so that all fit at any nesting.
    recursionDepth = options.recursionDepth >> Math.min(2 * nesting, Integer.SIZE - 1);
    match = newMatchState(false);
  }

  /** Rewrites a graph, and returns the run. */
  @SuppressWarnings("UnusedVariable") // Dropping the run frees the heap for the exception.
  public static <N> Run<N> finished(
      RunOptions<N> options, N input, @Nullable Object ctx, @Nullable RunObserver<N> observer) {
    int[] nesting = NESTING.get();
    if (nesting == null) {
      nesting = new int[1];
      NESTING.set(nesting);
    }
    Run<N> run = new Run<>(options, input, ctx, observer, nesting[0]);
    nesting[0]++;
    try {
      run.result = run.visitRoot();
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

  private N visitRoot() {
    if (!isPlain) {
      return driver().visit(root);
    }
    return (options.bpm == null ? new TopDownDriver<>(this) : new BottomUpDriver<>(this)).map(root);
  }

  public N result() {
    return requireNonNull(result);
  }

  /** Returns the answer that a node of the input got, or null if it was never entered. */
  public @Nullable N answerOf(N input) {
    N node = merger == null ? input : merger.knownRepresentative(input);
    int entry = answers.find(node);
    return entry >= 0 ? answers.answer(entry) : node == input ? null : node;
  }

  StackDriver<N> driver() {
    if (driver == null) {
      driver =
          new StackDriver<>(
              this, new Frames<>(this), match, 1 + recursionDepth / LEVELS_PER_REQUEST);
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
    N answer = inner.visitRequested(outer, node);
    driver = outer;
    return answer;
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

  /** Reports a child that is no node. A rule that only passed it on from the input is not named. */
  RuntimeException notANode(int rule, N parent, RuntimeException thrown) {
    try {
      PostOrder.requireAcyclic(ir, root);
    } catch (RuntimeException inInput) {
      return inInput;
    }
    return rule == Answers.NO_RULE
        ? thrown
        : new FailureReport<>(options).forResult(rule, parent, thrown);
  }

  /** Reports a node that is needed while it is being visited. */
  RewriteLoopException revisited(N node, int outerFirings, int rule) {
    return limits.loops.revisited(node, outerFirings, rule, () -> repeatWatching(node));
  }

  private void repeatWatching(N node) {
    Run<N> again = new Run<>(options, node, context.ctx(), null, Integer.SIZE);
    again.limits.loops.watchUntil(Long.MAX_VALUE);
    again.driver().visit(again.root);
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
    limits.fired(rule, matched, replacement);
    return replacement;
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
