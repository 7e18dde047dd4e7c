package dev.regraft.engine.internal.run;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The superclass of {@code Rewriter}. Through it {@link RunOptions#of} gives the engine's other
 * packages the options of a pass, with no method that users could call.
 */
public abstract class RunOptionsHandle<N> {
  final RunOptions<N> runOptions;

  /** Gives an observer for one run of this pass, or null if nobody listens. */
  final Function<RunOptionsHandle<N>, @Nullable RunObserver<N>> observers;

  protected RunOptionsHandle(
      RunOptions<N> runOptions, Function<RunOptionsHandle<N>, @Nullable RunObserver<N>> observers) {
    this.runOptions = runOptions;
    this.observers = observers;
  }
}
