package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.RewriteCancelledException;
import dev.regraft.engine.egraph.StopReason;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The limits of a run on nodes and on time, and its cancellation. */
final class Budget {
  /** Work is counted in looks at an e-node. The clock is read after so many. */
  private static final int WORK_PER_POLL = 4096;

  /** What a call of the user's code counts for, since nothing is known about its time. */
  static final int USER_CODE = WORK_PER_POLL / 4;

  private static final long DEFAULT_NEW_NODES = 100_000;
  private static final long DEFAULT_NANOS = 5_000_000_000L;
  private static final long DEFAULT_NANOS_PER_NODE = 5_000;

  /** Dead e-nodes keep their numbers, and some memory. */
  private static final long SPARE_NUMBERS = 1_000_000;

  private final long start = System.nanoTime();
  private final Settings<?> settings;
  private final EGraph<?> graph;
  private long maxNodes = Long.MAX_VALUE;
  private long maxAdded = Long.MAX_VALUE;
  private long maxNanos = Long.MAX_VALUE;
  private int workUntilPoll;
  private boolean hasEnded;

  /** Starts the clock. Only cancellation holds until {@link #enforceLimits}. */
  Budget(Settings<?> settings, EGraph<?> graph) {
    this.settings = settings;
    this.graph = graph;
  }

  /** Sets the limits, whose defaults grow with the input that the e-graph now holds. */
  void enforceLimits() {
    Integer nodes = settings.maxNodes();
    Duration timeout = settings.timeout();
    long input = graph.weight();
    maxNodes = nodes != null ? nodes : input + Math.max(DEFAULT_NEW_NODES, input / 2);
    maxAdded = maxNodes + Math.max(SPARE_NUMBERS, nodes != null ? 4L * nodes : 0);
    maxNanos =
        timeout != null
            ? TimeUnit.NANOSECONDS.convert(timeout)
            : DEFAULT_NANOS + DEFAULT_NANOS_PER_NODE * input;
  }

  /** Lets the answer be extracted, however late it is. */
  void stopClock() {
    maxNanos = Long.MAX_VALUE;
  }

  /** Ends the run. What is asked of its outcome later can no longer be cancelled. */
  void end() {
    hasEnded = true;
  }

  void requireRoomForNode() {
    if (graph.weight() >= maxNodes || graph.added() >= maxAdded) {
      throw new Stop(StopReason.NODE_LIMIT);
    }
  }

  void spend(int work) {
    workUntilPoll -= work;
    if (workUntilPoll < 0) {
      poll();
    }
  }

  void poll() {
    workUntilPoll = WORK_PER_POLL;
    if (!hasEnded && settings.isCancelled().getAsBoolean()) {
      throw new RewriteCancelledException();
    } else if (System.nanoTime() - start >= maxNanos) {
      throw new Stop(StopReason.TIME_LIMIT);
    }
  }
}
