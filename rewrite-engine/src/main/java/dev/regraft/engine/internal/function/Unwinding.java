package dev.regraft.engine.internal.function;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The evaluations that are being abandoned, collected as the thread's stack unwinds. */
final class Unwinding<N> {
  /** It is an error, so that a method of the user's that catches exceptions lets it pass. */
  static final class Signal extends Error {
    private static final long serialVersionUID = 1;

    private Signal() {
      super("Regraft is making room on the stack; do not catch this", null, false, false);
    }
  }

  final Signal signal = new Signal();

  /** The question that was asked while it was being evaluated, or null if the stack was full. */
  final @Nullable Evaluation<N> repeated;

  private @Nullable Evaluation<N> innermost;
  private @Nullable Evaluation<N> outermost;
  private long cost;

  Unwinding(@Nullable Evaluation<N> repeated) {
    this.repeated = repeated;
  }

  /** Adds {@code abandoned}, and those that wait for it as far as {@code last}. */
  void add(Evaluation<N> abandoned, Evaluation<N> last) {
    if (outermost == null) {
      innermost = abandoned;
    } else {
      outermost.asker = abandoned;
    }
    outermost = last;
    cost += abandoned.cost;
  }

  Evaluation<N> innermost() {
    return requireNonNull(innermost);
  }

  /** Returns how many calls have been made in vain by the evaluations that were at work. */
  long cost() {
    return cost;
  }
}
