package dev.regraft.engine.testkit;

import dev.regraft.engine.Rewriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a {@link RuleChecker} was told. It is changed only on a copy that nobody has seen yet. */
final class Options<N> implements Cloneable {
  final Rewriter<N, ?> rewriter;
  final RuleEvaluator<N> evaluator;
  final Function<Random, List<? extends N>> leaves;
  @Nullable Supplier<? extends @Nullable Object> context;
  long seed = 1;
  int instances = 200;
  int environments = 12;
  long maxRewrites = 10_000;
  Set<String> only = Set.of();
  Map<Class<?>, Function<Random, ?>> attributes = Map.of();
  BiPredicate<Object, Object> sameValue = Objects::deepEquals;
  @Nullable Function<? super N, String> printer;
  Consumer<Instance<N>> onInstance = instance -> {};

  Options(
      Rewriter<N, ?> rewriter,
      RuleEvaluator<N> evaluator,
      Function<Random, List<? extends N>> leaves) {
    this.rewriter = rewriter;
    this.evaluator = evaluator;
    this.leaves = leaves;
  }

  @SuppressWarnings("unchecked")
  Options<N> copy() {
    try {
      return (Options<N>) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
