package dev.regraft.engine.internal.function;

import dev.regraft.engine.FunctionSet;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.spi.FunctionFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The instances of pattern functions that one rewrite has asked for so far. */
public final class FunctionInstances<N> {
  private record Made<N>(
      FunctionFactory<N, ?> factory, FunctionSet<N> instance, @Nullable Made<N> earlier) {}

  private final List<N> roots;
  private final @Nullable RewriteListener<N> listener;
  private final @Nullable Cancellation cancellation;
  private @Nullable Made<N> latest;

  /** The instances will count uses in the graph below {@code roots}. */
  public FunctionInstances(
      List<N> roots, @Nullable RewriteListener<N> listener, @Nullable Cancellation cancellation) {
    this.roots = roots;
    this.cancellation = cancellation;
    this.listener = listener;
  }

  @SuppressWarnings("unchecked")
  public <F extends FunctionSet<N>> F get(FunctionFactory<N, F> factory) {
    for (Made<N> made = latest; made != null; made = made.earlier) {
      if (made.factory == factory) {
        return (F) made.instance;
      }
    }
    F instance = factory.create(roots.get(0), listener);
    FunctionContext<N> context = FunctionRun.of(instance).context;
    context.roots = roots;
    context.cancellation = cancellation;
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
