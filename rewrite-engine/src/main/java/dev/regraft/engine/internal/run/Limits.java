package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.match.MatchContext;
import dev.regraft.engine.internal.match.Work;
import dev.regraft.engine.spi.IrAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts the work of a run, and ends one that does not stop. */
final class Limits<N> {
  private static final long BASE_STEPS = 64_000_000L * Work.STEP;
  private static final long STEPS_PER_INPUT = 32L * Work.STEP;
  private static final long BASE_WAITING = 2_000_000;
  private static final long WAITING_PER_INPUT = 4;

  /** Rules may search or copy a list this often for each of its elements. */
  private static final long SCANS_PER_ELEMENT = 16;

  /** They may also search all its pairs, once for every so many elements. */
  private static final long ELEMENTS_PER_SEARCH_OF_PAIRS = 4;

  private static final long MOST_STEPS_FOR_LISTS = 500_000_000L * Work.STEP;

  /** One search ends, however long it is, so it must not use up a limit alone. */
  private static final long MOST_STEPS_OF_A_SEARCH = BASE_STEPS / 64;

  /** Searches that keep getting longer do not end, so that growth counts, up to this at a time. */
  private static final long MOST_GROWTH_OF_A_SEARCH = BASE_STEPS / 2;

  /** Fewer firings than this have not filled a heap by going on too long. */
  private static final int FEWEST_FIRINGS_OF_GROWTH = 16;

  /** How long a run that is over its default limits goes on, so that a loop can be named. */
  private static final long LAST_STRETCH = 256_000L * Work.STEP;

  /** How many firings before a given limit are watched, for the same reason. */
  private static final long LAST_FIRINGS = 256;

  private static final long LONGEST_INTERVAL = 16_000L * Work.STEP;
  private static final int COMPARED_NODES_KEPT = 1 << 16;
  private static final long[] NO_COUNTS = {};

  final LoopDetector<N> loops;

  /** How many frames and remembered nodes wait for their answers. */
  int waiting;

  private final RunOptions<N> options;
  private final List<N> roots;
  private final MatchContext<N> context;
  private long[] counts = NO_COUNTS;
  private final Work work;

  /** The work that counted at the last look. The input's own nodes need not be counted. */
  private long steps;

  /** The work that had been done by then, with all of each long search. */
  private long unitsAtLastLook;

  private long longestSearch = MOST_STEPS_OF_A_SEARCH;
  private long requests;
  private long visitsInScopes;
  private int asker = Answers.NO_RULE;
  private long nextCheck;

  /** From this much work on, a firing must be looked at. */
  private long unitsOfNextLook;

  /** The nodes and edges of the input, which are counted only once the base limits are passed. */
  private long inputSize;

  private long stepsForLists;

  /** Firings cannot use these, so that a list in the input does not prolong every endless run. */
  private long stepsForPairs;

  private long endOfLastStretch = Long.MAX_VALUE;
  private long stepsAtLastForgetting;

  Limits(RunOptions<N> options, List<N> roots, MatchContext<N> context) {
    this.options = options;
    this.roots = roots;
    this.context = context;
    work = context.work();
    loops = new LoopDetector<>(options, work);
    nextCheck = options.maxRewrites == RunOptions.DEFAULT_LIMITS ? LoopDetector.FIRST_CHECK : 0;
  }

  /** Returns how often each rule has fired. The array is empty if none has. */
  long[] counts() {
    return counts;
  }

  /** Returns the rule that used {@code rewritten(e)} at the last look, if that was no firing. */
  int asker() {
    return asker;
  }

  private long firings() {
    long firings = 0;
    for (long count : counts) {
      firings += count;
    }
    return firings;
  }

  /** Returns whether the heap ran out because the rules went on, and not for one allocation. */
  boolean haveFilledHeap() {
    if (firings() + requests < FEWEST_FIRINGS_OF_GROWTH) {
      return false;
    }
    try {
      // An allocation that can never succeed fails without a collection.
      System.gc();
      Runtime runtime = Runtime.getRuntime();
      return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 8;
    } catch (OutOfMemoryError evenToLinkTheseCalls) {
      return true;
    }
  }

  /** Counts a firing. */
  void fired(int rule, N matched, N result) {
    loops.opened();
    if (work.add(Work.FIRING) < unitsOfNextLook) {
      counts[rule]++;
    } else {
      lookAtFiring(rule, matched, result);
    }
  }

  private void lookAtFiring(int rule, N matched, N result) {
    allocateCounts();
    counts[rule]++;
    look(rule, matched, result);
  }

  /** Counts a {@code rewritten(node)}, which can recur for ever without a firing. */
  void requested(int rule, N node) {
    loops.opened();
    requests++;
    if (work.add(Work.STEP) >= unitsOfNextLook) {
      allocateCounts();
      look(rule, null, node);
    }
  }

  /** Counts a visit in a run that can go on visiting for ages without a firing. */
  void visited(N node, boolean isInScope) {
    visitsInScopes += isInScope ? 1 : 0;
    if (work.add(Work.STEP) >= unitsOfNextLook) {
      allocateCounts();
      look(node);
    }
  }

  private void allocateCounts() {
    if (counts.length == 0) {
      counts = new long[options.ruleCount];
    }
  }

  private void look(int rule, @Nullable N matched, N result) {
    loops.record(rule, matched, result);
    asker = matched == null ? rule : Answers.NO_RULE;
    look(result);
  }

  private void look(N latest) {
    long units = work.add(0);
    long done = units - unitsAtLastLook;
    steps += Math.min(done, MOST_STEPS_OF_A_SEARCH);
    if (done > longestSearch) {
      steps += Math.min(done - longestSearch, MOST_GROWTH_OF_A_SEARCH);
      longestSearch = done;
    }
    unitsAtLastLook = units;
    if (steps >= nextCheck) {
      check(latest);
    }
    unitsOfNextLook = loops.isWatching() ? 0 : units + nextCheck - steps;
  }

  private void check(N latest) {
    nextCheck = Math.min(loops.check(steps), steps + LONGEST_INTERVAL);
    if (options.maxRewrites != RunOptions.DEFAULT_LIMITS) {
      checkGivenLimit(latest);
    } else if (!options.singlePass || requests + visitsInScopes > 0) {
      checkDefaultLimits(latest);
    }
    context.log().renew();
    Equality<N> equality = context.equality();
    // What comparisons remember is dropped once the run has done enough work to pay for it again.
    long remembered = equality.remembered();
    if (remembered > COMPARED_NODES_KEPT
        && steps - stepsAtLastForgetting > remembered * Work.STEP / 2) {
      equality.forget();
      stepsAtLastForgetting = steps;
    }
  }

  private void checkGivenLimit(N latest) {
    long left = options.maxRewrites - firings();
    if (asksTooMuch()) {
      measureInput();
    }
    if (left < 0 || asksTooMuch()) {
      loops.throwIfProven();
      String tooMany = requests > visitsInScopes ? "uses of rewritten(e)" : "visits in scopes";
      String limit = left < 0 ? "which is over maxRewrites" : "and too many " + tooMany;
      throw new FailureReport<>(options).forLimit(counts, limit, latest, asker);
    }
    if (left <= LAST_FIRINGS) {
      loops.watchUntil(Long.MAX_VALUE);
    }
    long unchecked = left <= LAST_FIRINGS ? left + 1 : left - LAST_FIRINGS;
    nextCheck = Math.min(nextCheck, steps + Math.min(unchecked, LONGEST_INTERVAL) * Work.FIRING);
  }

  /** Holds work that needs no firing to the default limits, with each firing as input. */
  private boolean asksTooMuch() {
    double size = (double) inputSize + options.maxRewrites;
    long fewestOpen = Math.min(requests, loops.openFirings() - firings());
    return (requests + visitsInScopes) * Work.STEP > BASE_STEPS + STEPS_PER_INPUT * size
        || fewestOpen > BASE_WAITING + WAITING_PER_INPUT * size;
  }

  private void checkDefaultLimits(N latest) {
    if (isOverDefaults()) {
      measureInput();
    }
    if (!isOverDefaults()) {
      endOfLastStretch = Long.MAX_VALUE;
      return;
    }
    if (endOfLastStretch == Long.MAX_VALUE) {
      // A long search may have passed the end of the stretch as well.
      endOfLastStretch = Math.min(steps, mostSteps()) + LAST_STRETCH;
      loops.watchUntil(endOfLastStretch + LAST_STRETCH);
    }
    if (steps >= endOfLastStretch) {
      loops.throwIfRepeating();
      String scopes = visitsInScopes == 0 ? "" : "and " + visitsInScopes + " visits in scopes, ";
      throw new FailureReport<>(options)
          .forLimit(counts, scopes + "the default limit for this input", latest, asker);
    }
  }

  private void measureInput() {
    if (inputSize > 0) {
      return;
    }
    IrAccess<N> ir = options.schema.access();
    for (N node : PostOrder.ofAll(ir, roots)) {
      long width = ir.childCount(ir.op(node), node);
      inputSize += 1 + width;
      long scans = Math.min(width * width, MOST_STEPS_FOR_LISTS) * SCANS_PER_ELEMENT;
      stepsForLists = Math.min(stepsForLists + scans, MOST_STEPS_FOR_LISTS);
      double pairs = (double) width * width * width / ELEMENTS_PER_SEARCH_OF_PAIRS;
      long room = MOST_STEPS_FOR_LISTS - stepsForLists;
      stepsForPairs = Math.min(stepsForPairs + Math.min((long) pairs, room), room);
    }
  }

  private long mostSteps() {
    return BASE_STEPS + STEPS_PER_INPUT * inputSize + stepsForLists + stepsForPairs;
  }

  private boolean isOverDefaults() {
    return steps > mostSteps()
        || firings() * Work.FIRING > mostSteps() - stepsForPairs
        || waiting > BASE_WAITING + WAITING_PER_INPUT * inputSize;
  }
}
