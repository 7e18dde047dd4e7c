package dev.regraft.engine.internal.check;

import dev.regraft.engine.Rewriter;
import dev.regraft.engine.testkit.Instance;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The options of a {@code RuleChecker}, which sets a field only on a fresh copy. */
public final class CheckOptions<N> implements Cloneable {
  public final Rewriter<N, ?> rewriter;
  public final BiFunction<N, Variables, @Nullable Object> evaluator;
  public final Function<Random, List<? extends N>> leaves;
  public @Nullable Supplier<? extends @Nullable Object> context;
  public long seed = 1;
  public int instances = 200;
  public int environments = 12;
  public long maxRewrites = 10_000;
  public Set<String> only = Set.of();
  public Map<Class<?>, Function<Random, ?>> attributes = Map.of();
  public BiPredicate<Object, Object> sameValue = Objects::deepEquals;
  public @Nullable Function<? super N, String> printer;
  public Consumer<Instance<N>> onInstance = instance -> {};

  public CheckOptions(
      Rewriter<N, ?> rewriter,
      BiFunction<N, Variables, @Nullable Object> evaluator,
      Function<Random, List<? extends N>> leaves) {
    this.rewriter = rewriter;
    this.evaluator = evaluator;
    this.leaves = leaves;
  }

  @SuppressWarnings("unchecked")
  public CheckOptions<N> copy() {
    try {
      return (CheckOptions<N>) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
