package dev.regraft.engine.internal.function;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RuleInfo;
import org.jspecify.annotations.Nullable;

/** An evaluation that was abandoned for want of stack, and is to be started again. */
final class Evaluation<N> {
  final Memo<N> memo;
  final int entry;

  /** Which of its asker's calls it is, from 1. */
  final int ordinal;

  /** The rule that was at work when it was last abandoned. */
  int rule;

  /** How many calls all its abandoned tries have made. */
  long cost;

  /** The evaluation that waits for this one, if that has been abandoned too. */
  @Nullable Evaluation<N> asker;

  /** The first of the evaluations that it has waited for and that have ended. */
  @Nullable Evaluation<N> firstEnded;

  /** The next that the same asker has waited for. */
  @Nullable Evaluation<N> nextEnded;

  /** What it threw, if it has ended that way. */
  @Nullable RuntimeException failure;

  /** Whether its asker has put the very same question again, and so does not build it anew. */
  boolean wasAskedAgain;

  Evaluation(Memo<N> memo, int entry, int ordinal) {
    this.memo = memo;
    this.entry = entry;
    this.ordinal = ordinal;
  }

  N node() {
    return memo.node(entry);
  }

  RuleInfo ruleAtWork() {
    return memo.table.source(rule).info();
  }

  /** Leaves the outcome with the asker, and returns that. */
  Evaluation<N> end() {
    Evaluation<N> waiting = requireNonNull(asker);
    firstEnded = null;
    Evaluation<N> last = waiting.firstEnded;
    if (last == null) {
      waiting.firstEnded = this;
    } else {
      while (last.nextEnded != null) {
        last = last.nextEnded;
      }
      last.nextEnded = this;
    }
    return waiting;
  }
}
