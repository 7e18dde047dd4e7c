package dev.regraft.engine.internal.run;

import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.match.Work;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds rules that come back to an equal node while they are still at work on the first.
 *
 * <p>It records the open firings only during stretches of a run: at the start, and then each time
 * that the work has grown fourfold. An endless loop goes on into one that is long enough. Holding a
 * stretch's nodes also ends rules that grow a value, such as a name, which no count of steps sees.
 */
final class LoopDetector<N> {
  static final long FIRST_CHECK = 32L * Work.FIRING;

  /** In place of the firings that were open before a node that the recursion has entered. */
  static final int UNKNOWN = -1;

  private static final long FIRST_STRETCH = 1024L * Work.FIRING;
  private static final long LONGEST_STRETCH = 65_536L * Work.FIRING;

  /** A stretch takes this share of the work before it. */
  private static final int SHARE = 256;

  /** Early ones take a larger share, so that growing values fill the heap before they get slow. */
  private static final int EARLY_SHARE = 64;

  private static final long LONGEST_EARLY_STRETCH = 8192L * Work.FIRING;

  /** With fewer firings open, a check would mostly be wasted on runs that end. */
  private static final int FEWEST_OPEN = 32;

  /**
   * A gate or one scope's context may tell equal nodes apart, by identity or by counting, but
   * hardly for this long.
   */
  private static final int FEWEST_OPEN_IN_DOUBT = 100_000;

  private static final int NODES_COMPARED = 512;
  private static final int NODES_COMPARED_AT_THE_END = 1 << 22;

  private final RunOptions<N> options;
  private final Work work;
  private @Nullable IntSupplier scope;
  private int openFirings;
  private boolean isWatching = true;

  /** When the stretch under way ends, or else when the next one starts. */
  private long nextChange = FIRST_STRETCH;

  /** The latest recorded firing. It may have closed since. */
  private @Nullable OpenFiring<N> latest;

  LoopDetector(RunOptions<N> options, Work work) {
    this.options = options;
    this.work = work;
  }

  /** Returns how many firings are open. It may wrap around, so compare by subtracting. */
  int openFirings() {
    return openFirings;
  }

  void opened() {
    openFirings++;
  }

  /** Takes rules to see the same state wherever they are in the same scope. */
  void tellStatesApartBy(IntSupplier numberOfScope) {
    scope = numberOfScope;
  }

  /** Returns whether each firing must be given to {@link #record}. */
  boolean isWatching() {
    return isWatching;
  }

  /** Takes the firing that was opened last. */
  void record(int rule, @Nullable N matched, N result) {
    if (isWatching) {
      int depth = openFirings - 1;
      int state = scope == null ? work.stateReads() : scope.getAsInt();
      latest = new OpenFiring<>(rule, matched, result, depth, state, innermost(depth));
    }
  }

  /** Notes that only the first {@code count} firings are still open. */
  void closeFirings(int count) {
    openFirings = count;
  }

  /** Returns the last recorded one among the first {@code count} open firings. */
  private @Nullable OpenFiring<N> innermost(int count) {
    OpenFiring<N> firing = latest;
    while (firing != null && firing.depth - count >= 0) {
      firing = firing.outer;
    }
    return firing;
  }

  /** Throws if the rules are sure to loop, and returns the steps at which to be called again. */
  long check(long steps) {
    if (isWatching && mayEndEarly()) {
      throwIfFound(true, NODES_COMPARED, steps >= nextChange || steps < FIRST_STRETCH);
    }
    if (steps >= nextChange) {
      isWatching = !isWatching;
      latest = null;
      nextChange = steps + (isWatching ? stretchAfter(steps) : 3 * steps);
    }
    return Math.min(nextChange, Math.max(FIRST_CHECK, 4 * steps));
  }

  /** Returns whether a cycle that is found now would end the run before any limit does. */
  private boolean mayEndEarly() {
    if (options.outlastsLoops()
        || (scope != null && options.maxRewrites != RunOptions.DEFAULT_LIMITS)) {
      return false;
    }
    return openFirings
        >= (options.gate == null && scope == null ? FEWEST_OPEN : FEWEST_OPEN_IN_DOUBT);
  }

  private static long stretchAfter(long steps) {
    return Math.max(
        Math.min(steps / EARLY_SHARE, LONGEST_EARLY_STRETCH),
        Math.min(steps / SHARE, LONGEST_STRETCH));
  }

  void watchUntil(long steps) {
    isWatching = true;
    nextChange = steps;
  }

  /** For a run that has reached its limit: throws if it was sure to loop. */
  void throwIfProven() {
    throwIfFound(true, NODES_COMPARED_AT_THE_END, true);
  }

  /** Like {@link #throwIfProven}, and also if only some state could still have ended the loop. */
  void throwIfRepeating() {
    throwIfFound(false, NODES_COMPARED_AT_THE_END, true);
  }

  private void throwIfFound(boolean proof, int budget, boolean isDue) {
    if (isDue) {
      List<OpenFiring<N>> cycle =
          new CycleSearch<>(options.schema.access(), OpenFiring.path(innermost(openFirings)), proof)
              .find(budget);
      if (!cycle.isEmpty()) {
        throw new FailureReport<>(options).forLoop(cycle.get(0).cause(), cycle);
      }
    }
  }

  /**
   * Reports a node that is needed while it is being visited, since that many firings were open.
   *
   * @param rule the rule whose result holds the node
   * @param repetition rewrites the node again while watching, for a cycle that was not recorded
   */
  RewriteLoopException revisited(N node, int outerFirings, int rule, Runnable repetition) {
    // This throws if the graph itself has a cycle.
    PostOrder.of(options.schema.access(), node);
    List<OpenFiring<N>> cycle =
        OpenFiring.path(innermost(openFirings)).stream()
            .filter(firing -> firing.depth - outerFirings >= 0)
            .toList();
    if (outerFirings == UNKNOWN || cycle.size() < openFirings - outerFirings) {
      repetition.run();
      // The rules have read some state, and did not loop again.
      cycle = cycle.isEmpty() ? List.of(new OpenFiring<>(rule, node, node, 0, 0, null)) : cycle;
    }
    return new FailureReport<>(options).forLoop(node, cycle);
  }
}
