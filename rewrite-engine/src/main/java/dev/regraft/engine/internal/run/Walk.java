package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RewriteException;
import dev.regraft.engine.Stage;
import dev.regraft.engine.internal.graph.Canonicalizer;
import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ObservedMatchState;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.RuleTable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One run: the three stages, and the recursion that drives them. Below a fixed depth {@link
 * DeepWalk} drives the same stages from a stack of its own.
 */
public final class Walk<N> extends ChildMapper<N> {

  /** Each node that has been entered: its answer once it has one, and the rule that it met. */
  final NodeTable<N, N> memo = new NodeTable<>();

  private final RunOptions<N> options;
  private final IrAccess<N> ir;
  private final boolean[] inert;
  private final MatchState<N> matching;
  private final Watchdog<N> watchdog;
  private final @Nullable Canonicalizer<N> merger;
  private final @Nullable RunObserver<N> observer;
  private final N root;
  private @Nullable N result;
  private int depth;

  /**
   * Whether rebuilt nodes skip the memo. Hashing them would add half to the time of a run. They are
   * met again only inside a rule's result, where the {@link #anchor} shows that they are final. At
   * worst, when a body digs below its pattern, one is offered to the rules a second time, so this
   * is for runs in which no context, gate or listener could tell.
   */
  private final boolean shortcut;

  private final int reach;

  /** The matched node whose replacement is being visited. Everything below it is final. */
  @Nullable N anchor;

  /** Whether the node that a stage has just returned is the answer, or must be visited for it. */
  boolean settled;

  /** What a gate threw, which must come out as it is. */
  private @Nullable RuntimeException foreignFailure;

  private Walk(
      RunOptions<N> options, N input, @Nullable Object ctx, @Nullable RunObserver<N> observer) {
    this.options = options;
    ir = options.schema.access();
    inert = options.inert;
    Predicate<? super N> gate = options.gate;
    Predicate<N> gated = gate == null ? null : node -> isGated(gate, node);
    merger = options.mergingEqual ? new Canonicalizer<>(ir, true, gated) : null;
    root = merger == null ? input : merger.representative(input);
    this.observer = observer;
    if (observer != null) {
      observer.started(root);
    }
    matching =
        observer == null || !observer.hearsAttempts()
            ? new MatchState<>(options.schema, root, ctx, options.leavesRulesOut(), options.needs())
            : ObservedMatchState.of(options.schema, root, ctx, options.needs(), observer::tried);
    watchdog = new Watchdog<>(options, root, memo, matching.equality());
    reach = options.reach();
    shortcut =
        options.needs() == 0
            && reach != RuleTable.UNBOUNDED
            && ir.constructsPlainly()
            && options.gate == null
            && observer == null
            && !options.mergingEqual;
  }

  /** Returns a walk that has finished. */
  @SuppressWarnings("UnusedVariable") // Dropping the walk frees the heap for the exception.
  public static <N> Walk<N> run(
      RunOptions<N> options, N input, @Nullable Object ctx, @Nullable RunObserver<N> observer) {
    Walk<N> walk = new Walk<>(options, input, ctx, observer);
    try {
      walk.result = walk.map(walk.root);
      return walk;
    } catch (OutOfMemoryError e) {
      // No count of steps foresees every rule that grows, such as one that lengthens a name.
      long firings = walk.watchdog.firings;
      int[] tags = walk.memo.tags();
      walk = null;
      if (firings == 0) {
        throw e;
      }
      throw FailureReport.forMemory(options, tags, firings, e);
    }
  }

  public N result() {
    return requireNonNull(result);
  }

  /** Returns the answer that a node of the input got, or null if it was never entered. */
  public @Nullable N answerOf(N input) {
    N node = merger == null ? input : merger.knownRepresentative(input);
    N answer = memo.get(node);
    return answer == null && node != input ? node : answer;
  }

  /** Visits a node. */
  @Override
  public N map(N node) {
    // Small enough to be inlined, so that most leaves cost no call.
    int op = ir.op(node);
    return isInert(op) ? node : visit(op, node);
  }

  private N visit(int op, N node) {
    if (isBelowAnchor(node)) {
      return node;
    }
    int entry = enter(node);
    if (entry < 0) {
      return remembered(~entry);
    }
    if (depth >= options.recursionDepth) {
      return new DeepWalk<>(this, ir).visit(entry);
    }
    depth++;
    N outerAnchor = anchor;
    N next = beforeChildren(entry, op, node);
    if (next == null) {
      N rebuilt;
      try {
        rebuilt = ir.mapChildren(op, node, this);
      } catch (RuntimeException e) {
        throw rebuildFailure(entry, e);
      }
      next = afterChildren(entry, op, node, rebuilt);
    }
    N answer = settled ? next : map(next);
    if (anchor != outerAnchor) {
      anchor = outerAnchor;
    }
    depth--;
    link(entry, answer);
    return answer;
  }

  // In these two cases a node is its own answer, without a look at the memo.

  boolean isInert(int op) {
    watchdog.steps++;
    return inert[op];
  }

  boolean isBelowAnchor(N node) {
    return anchor != null && isBelow(anchor, node, reach);
  }

  private boolean isBelow(N parent, N node, int levels) {
    int op = ir.op(parent);
    int count = levels == 0 ? 0 : ir.childCount(op, parent);
    // The miss that this bound can cause costs one more visit, where a full search is quadratic.
    int searched = Math.min(count, 8);
    for (int i = 0; i < searched; i++) {
      if (ir.child(op, parent, i) == node) {
        return true;
      }
    }
    for (int i = 0; levels > 1 && i < searched; i++) {
      if (isBelow(ir.child(op, parent, i), node, levels - 1)) {
        return true;
      }
    }
    return false;
  }

  /** Returns a new entry, or the complement of the one that the node has. */
  int enter(N node) {
    int entry = memo.enter(node);
    if (entry >= 0) {
      watchdog.open++;
    }
    return entry;
  }

  N remembered(int entry) {
    N answer = memo.value(entry);
    if (answer == null) {
      throw watchdog.loop(entry, memo.size());
    }
    return answer;
  }

  /** Stage 0. Returns null if the children are to be visited, and otherwise sets settled. */
  @Nullable N beforeChildren(int entry, int op, N node) {
    if (options.gate != null && isGated(options.gate, node)) {
      settled = true;
      return node;
    }
    N result = options.bpm == null ? null : matching.offer(options.bpm, op, node);
    return result == null ? null : fired(entry, Stage.BEFORE_CHILDREN, node, result, false);
  }

  /** Stage 1. Sets settled. */
  N afterChildren(int entry, int op, N node, N rebuilt) {
    N result = null;
    Stage stage = Stage.BEFORE_CHILDREN;
    if (rebuilt != node) {
      if (!shortcut) {
        return visitRebuilt(entry, node, merged(rebuilt));
      }
      if (options.bpm != null && !options.singlePass) {
        result = matching.offer(options.bpm, op, rebuilt);
      }
    }
    if (result == null && options.pm != null) {
      stage = Stage.AFTER_CHILDREN;
      result = matching.offer(options.pm, op, rebuilt);
    }
    if (result == null) {
      settled = true;
      return rebuilt;
    }
    N next = fired(entry, stage, rebuilt, result, options.gate == null);
    if (shortcut && !settled) {
      anchor = rebuilt;
    }
    return next;
  }

  private N visitRebuilt(int entry, N node, N rebuilt) {
    matching.replaced(node, rebuilt);
    if (observer != null) {
      observer.rebuilt(node, rebuilt);
    }
    if (options.singlePass) {
      return afterChildren(entry, ir.op(rebuilt), rebuilt, rebuilt);
    }
    settled = false;
    return rebuilt;
  }

  /** Stage 2. */
  void link(int entry, N answer) {
    watchdog.open--;
    memo.setValue(entry, answer);
  }

  private N fired(int entry, Stage stage, N matched, N given, boolean finalBelow) {
    N result = merged(given);
    int tag = RunOptions.tag(stage, matching.firedRule());
    memo.setTag(entry, tag);
    matching.replaced(matched, result);
    if (observer != null) {
      observer.fired(options.rule(tag), stage, matched, result);
    }
    watchdog.steps += matching.takeChainSteps();
    if (stage == Stage.BEFORE_CHILDREN) {
      // A result that is rewritten again at once never has its edges followed.
      watchdog.steps += ir.childCount(ir.op(result), result);
    }
    watchdog.fired();
    settled = (matching.takeReused() && finalBelow) || options.singlePass;
    return result;
  }

  private N merged(N node) {
    return merger == null ? node : merger.representative(node);
  }

  private boolean isGated(Predicate<? super N> gate, N node) {
    try {
      return gate.test(node);
    } catch (RuntimeException e) {
      foreignFailure = e;
      throw e;
    }
  }

  /** Explains what was thrown while the children of an entry were visited or put together. */
  RuntimeException rebuildFailure(int entry, RuntimeException thrown) {
    if (!(thrown instanceof RewriteException)
        && thrown != foreignFailure
        && (observer == null || !observer.threw(thrown))) {
      foreignFailure = new FailureReport<>(options, memo).forRebuild(entry, thrown);
      return foreignFailure;
    }
    return thrown;
  }
}
