package dev.regraft.engine.internal.match;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets an offer that was abandoned at a {@code rewritten(e)} be made again. The rules that had been
 * tried are skipped, and the one that asked gets the answers that have been worked out since.
 */
public final class Replay<N> {
  private final List<N> answers = new ArrayList<>();
  private int attemptThatAsked;
  private int attempt;
  private int nextAnswer;

  /** Adds the answer that the offer was abandoned for, and rewinds. */
  public void resumeWith(N answer) {
    answers.add(answer);
    attemptThatAsked = attempt;
    attempt = 0;
    nextAnswer = 0;
  }

  /** Returns how often the attempt under way has been abandoned. */
  public int restarts() {
    return answers.size();
  }

  /** Counts an attempt, and returns whether it is to be made. */
  boolean tries() {
    if (++attempt > attemptThatAsked) {
      answers.clear();
      nextAnswer = 0;
    }
    return attempt >= attemptThatAsked;
  }

  /** Returns the next answer for the attempt under way, or null if it is not known yet. */
  public @Nullable N nextAnswer() {
    return nextAnswer < answers.size() ? answers.get(nextAnswer++) : null;
  }
}
