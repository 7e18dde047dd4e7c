package dev.regraft.engine.internal.cancel;

import dev.regraft.engine.RewriteCancelledException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The condition of {@code cancelIf}, within one run. */
public final class Cancellation {
  private final BooleanSupplier condition;
  private @Nullable RuntimeException thrown;

  public Cancellation(BooleanSupplier condition) {
    this.condition = condition;
  }

  /** Throws if the run is to end. A null stands for a run that cannot be cancelled. */
  public static void poll(@Nullable Cancellation cancellation) {
    if (cancellation != null) {
      cancellation.poll();
    }
  }

  private void poll() {
    if (thrown == null) {
      try {
        thrown = condition.getAsBoolean() ? new RewriteCancelledException() : null;
      } catch (RuntimeException e) {
        thrown = e;
      }
    }
    // A method of the user's may have caught it, so every later poll throws it again.
    if (thrown != null) {
      throw thrown;
    }
  }

  /** Returns whether an exception ends a run from outside, so that no rule is to be named. */
  public static boolean explains(@Nullable Cancellation cancellation, Throwable exception) {
    return exception instanceof RewriteCancelledException
        || (cancellation != null && exception == cancellation.thrown);
  }
}
