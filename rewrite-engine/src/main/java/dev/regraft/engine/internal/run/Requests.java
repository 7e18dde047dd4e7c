package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.Replay;
import dev.regraft.engine.internal.match.ResultLog;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Serves {@code rewritten(e)} where the thread's stack may grow no more. The offer is abandoned,
 * the driver visits the node in a frame of its own, and the offer is made again.
 */
final class Requests<N> {
  /** Unwinds the generated code of one offer. */
  static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    Abandoned() {
      super(null, null, false, false);
    }
  }

  private static final int RESTARTS_FOR_A_LEVEL = 16;

  private record Offer<N>(Replay<N> replay, int logStart) {}

  private final MatchState<N> match;
  private final ResultLog<N> log;
  private final Deque<Offer<N>> abandoned = new ArrayDeque<>();
  private @Nullable Offer<N> current;
  private @Nullable Offer<N> resumed;
  private @Nullable N requested;

  Requests(MatchState<N> match) {
    this.match = match;
    log = match.context().log();
  }

  void beforeOffer() {
    current = resumed == null ? new Offer<>(new Replay<>(), log.start()) : resumed;
    resumed = null;
    match.replay(current.replay);
  }

  /**
   * Returns whether the offer has been abandoned so often that it is to get more stack, as a rule
   * that asks about each element of a list would else take quadratic time. Each extra level takes
   * twice as many restarts as the one before, so there are few.
   */
  boolean deservesStack(int extraLevels) {
    return requireNonNull(current).replay.restarts() >> extraLevels >= RESTARTS_FOR_A_LEVEL;
  }

  Abandoned abandonFor(N node) {
    requested = node;
    return new Abandoned();
  }

  /** Sets the abandoned offer aside, and returns the node that it asked for. */
  N begin() {
    abandoned.push(requireNonNull(current));
    return requireNonNull(requested);
  }

  /** Prepares to make the offer that was set aside last again. */
  void end(N answer) {
    resumed = abandoned.pop();
    resumed.replay.resumeWith(answer);
    log.release(resumed.logStart);
  }

  /** Gives up the offer that was set aside last. */
  void drop() {
    log.release(abandoned.pop().logStart);
  }
}
