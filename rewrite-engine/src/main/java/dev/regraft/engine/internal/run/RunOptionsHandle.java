package dev.regraft.engine.internal.run;

import org.jspecify.annotations.Nullable;

/**
 * The superclass of {@code Rewriter}. Through it {@link RunOptions#of} gives the engine's other
 * packages the options of a pass, with no method that users could call.
 */
public abstract class RunOptionsHandle<N> {
  final RunOptions<N> runOptions;

  protected RunOptionsHandle(RunOptions<N> runOptions) {
    this.runOptions = runOptions;
  }

  /** Returns an observer for one run, or null if nobody listens. */
  protected abstract @Nullable RunObserver<N> newObserver();
}
