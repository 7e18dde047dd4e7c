package dev.regraft.engine.internal.function;

import dev.regraft.engine.FunctionSet;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.spi.FunctionFactory;
import org.jspecify.annotations.Nullable;

/** The instances of pattern functions that one rewrite has asked for so far. */
public final class FunctionInstances<N> {
  private record Made<N>(
      FunctionFactory<N, ?> factory, FunctionSet<N> instance, @Nullable Made<N> earlier) {}

  private final N root;
  private final @Nullable RewriteListener<N> listener;
  private @Nullable Made<N> latest;

  /** The instances will count uses in the graph below {@code root}. */
  public FunctionInstances(N root, @Nullable RewriteListener<N> listener) {
    this.root = root;
    this.listener = listener;
  }

  @SuppressWarnings("unchecked")
  public <F extends FunctionSet<N>> F get(FunctionFactory<N, F> factory) {
    for (Made<N> made = latest; made != null; made = made.earlier) {
      if (made.factory == factory) {
        return (F) made.instance;
      }
    }
    F instance = factory.create(root, listener);
    latest = new Made<>(factory, instance, latest);
    return instance;
  }

  /** Returns whether this came out of a function, and so names its own cause. */
  public boolean threw(Throwable thrown) {
    for (Made<N> made = latest; made != null; made = made.earlier) {
      if (FunctionRun.of(made.instance).threw(thrown)) {
        return true;
      }
    }
    return false;
  }
}
