package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.egraph.Cost;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The options of a {@code Saturator}.
 *
 * @param cost null for the size of the tree
 * @param maxNodes null for the default
 * @param timeout null for the default
 * @param distinct accepts the leaves of which no two may meet; null if that is not checked
 */
public record Settings<N>(
    @Nullable Cost<? super N> cost,
    boolean backsOff,
    int maxIterations,
    @Nullable Integer maxNodes,
    @Nullable Duration timeout,
    BooleanSupplier isCancelled,
    @Nullable Predicate<? super N> distinct) {
  public static <N> Settings<N> defaults() {
    return new Settings<>(null, true, 1000, null, null, () -> false, null);
  }

  public Settings<N> withCost(Cost<? super N> other) {
    return new Settings<>(other, backsOff, maxIterations, maxNodes, timeout, isCancelled, distinct);
  }

  public Settings<N> withoutBackoff() {
    return new Settings<>(cost, false, maxIterations, maxNodes, timeout, isCancelled, distinct);
  }

  public Settings<N> withMaxIterations(int limit) {
    return new Settings<>(cost, backsOff, limit, maxNodes, timeout, isCancelled, distinct);
  }

  public Settings<N> withMaxNodes(int limit) {
    return new Settings<>(cost, backsOff, maxIterations, limit, timeout, isCancelled, distinct);
  }

  public Settings<N> withTimeout(Duration limit) {
    return new Settings<>(cost, backsOff, maxIterations, maxNodes, limit, isCancelled, distinct);
  }

  public Settings<N> withCancellation(BooleanSupplier condition) {
    BooleanSupplier either = () -> isCancelled.getAsBoolean() || condition.getAsBoolean();
    return new Settings<>(cost, backsOff, maxIterations, maxNodes, timeout, either, distinct);
  }

  public Settings<N> withDistinct(Predicate<? super N> leaves) {
    return new Settings<>(cost, backsOff, maxIterations, maxNodes, timeout, isCancelled, leaves);
  }
}
