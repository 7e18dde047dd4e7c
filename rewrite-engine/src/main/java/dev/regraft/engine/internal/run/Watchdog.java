package dev.regraft.engine.internal.run;

import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.spi.IrAccess;
import java.util.BitSet;

/**
 * Stops a run that would not end. It reads the memo, where the entries without an answer are the
 * nodes that are being visited, outermost first.
 */
final class Watchdog<N> {
  private static final long BASE_STEPS = 8_000_000;

  // Honest quadratic work gets as many steps as the heap can remember, within reason.
  private static final long BYTES_PER_STEP = 64;
  private static final long MOST_BASE_STEPS = 64_000_000;

  private static final long STEPS_PER_INPUT = 32;
  private static final long BASE_OPEN = 1_000_000;
  private static final long OPEN_PER_INPUT = 2;

  /** How many firings must be waiting on each other before nodes are compared by structure. */
  private static final int SUSPICIOUS = 32;

  private final RunOptions<N> options;
  private final N root;
  private final NodeTable<N, N> memo;
  private final Equality<N> equality;

  /** How often a node was asked for its answer. */
  long steps;

  /** How many nodes are being visited. */
  int open;

  long firings;
  private long maxSteps = BASE_STEPS;
  private long maxOpen = BASE_OPEN;
  private boolean scaled;
  private long nextCheck = SUSPICIOUS;
  private long suspicious = SUSPICIOUS;

  Watchdog(RunOptions<N> options, N root, NodeTable<N, N> memo, Equality<N> equality) {
    this.options = options;
    this.root = root;
    this.memo = memo;
    this.equality = equality;
    if (options.maxRewrites != RunOptions.DEFAULT_LIMITS || options.singlePass) {
      maxSteps = Long.MAX_VALUE;
      maxOpen = Long.MAX_VALUE;
      nextCheck = 0;
    }
  }

  void fired() {
    if (++firings >= nextCheck || exceedsDefaults()) {
      check();
    }
  }

  private boolean exceedsDefaults() {
    return steps + memo.size() > maxSteps || open > maxOpen;
  }

  private void check() {
    if (exceedsDefaults() && !scaled) {
      scaleToInput();
    }
    long limit = options.maxRewrites;
    boolean tooMany = limit != RunOptions.DEFAULT_LIMITS && firings > limit;
    if (tooMany || exceedsDefaults()) {
      findLoop();
      throw new FailureReport<>(options, memo).forLimit(firings, tooMany);
    }
    if (open >= suspicious && waitingFirings() >= suspicious) {
      findLoop();
      suspicious *= 4;
    }
    // A check may read the whole memo, so checks thin out as it grows.
    nextCheck = firings + Math.max(SUSPICIOUS, memo.size() / 4);
    if (limit != RunOptions.DEFAULT_LIMITS && limit < nextCheck) {
      nextCheck = limit + 1;
    }
  }

  private void scaleToInput() {
    IrAccess<N> ir = options.schema.access();
    long nodesAndEdges = 0;
    for (N node : PostOrder.of(ir, root)) {
      nodesAndEdges += 1 + ir.childCount(ir.op(node), node);
    }
    long affordable = Math.min(MOST_BASE_STEPS, Runtime.getRuntime().maxMemory() / BYTES_PER_STEP);
    maxSteps = Math.max(BASE_STEPS, affordable) + STEPS_PER_INPUT * nodesAndEdges;
    maxOpen += OPEN_PER_INPUT * nodesAndEdges;
    scaled = true;
  }

  private int waitingFirings() {
    int waiting = 0;
    for (int entry = 0; entry < memo.size(); entry++) {
      waiting += memo.value(entry) == null && memo.tag(entry) != 0 ? 1 : 0;
    }
    return waiting;
  }

  /** Rules that build fresh copies never meet the same object twice, but do meet an equal one. */
  private void findLoop() {
    BitSet seen = new BitSet();
    int firstFiring = -1;
    for (int entry = 0; entry < memo.size() && !options.singlePass; entry++) {
      if (memo.value(entry) != null || (firstFiring < 0 && memo.tag(entry) == 0)) {
        continue;
      }
      firstFiring = firstFiring < 0 ? entry : firstFiring;
      int itsClass = equality.classOf(memo.key(entry));
      if (seen.get(itsClass)) {
        throw loop(firstOpen(firstFiring, itsClass), entry);
      }
      seen.set(itsClass);
    }
  }

  private int firstOpen(int from, int itsClass) {
    int entry = from;
    while (memo.value(entry) != null || equality.classOf(memo.key(entry)) != itsClass) {
      entry++;
    }
    return entry;
  }

  /** Reports the cycle through the open entries from {@code first} up to {@code end}. */
  RewriteLoopException loop(int first, int end) {
    return new FailureReport<>(options, memo).forLoop(first, end);
  }
}
