package dev.regraft.engine.internal.check;

import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.spi.Shape;
import dev.regraft.engine.testkit.Instance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The options of a checker of rules, which sets a field only on a fresh copy. */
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
  public BiPredicate<? super N, ? super N> sameResult = (first, second) -> false;
  public List<Set<String>> allowedPairs = List.of();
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

  /** Draws the attributes of one more type from a generator. */
  public void addAttributes(Class<?> type, Function<Random, ?> generator) {
    attributes = new HashMap<>(attributes);
    attributes.put(Boxing.boxed(type), Objects.requireNonNull(generator, "generator"));
  }

  /** Returns a count that the user gave for an option, or throws if it is below one. */
  public static long positive(String name, long value) {
    if (value < 1) {
      throw new IllegalArgumentException(name + " must be at least 1, and is " + value);
    }
    return value;
  }

  /** Returns the leaves that the user gave, or throws if there are none. */
  public static <N> Function<Random, List<? extends N>> given(List<? extends N> leaves) {
    List<N> given = List.copyOf(leaves);
    if (given.isEmpty()) {
      throw new IllegalArgumentException("there are no leaves to build instances from");
    }
    return random -> given;
  }

  /**
   * Returns the rules of the pass, each once, and last its scope rules.
   *
   * @param checker the class to name if they lack a context
   */
  List<CompiledRule<N>> rules(String checker) {
    List<CompiledRule<N>> rules = RunOptions.of(rewriter).allRules();
    if (context == null && rules.stream().anyMatch(CompiledRule::needsContext)) {
      throw new IllegalStateException(
          "these rules need a context: give one to " + checker + ".context");
    }
    Set<RuleInfo> seen = new HashSet<>();
    return rules.stream().filter(rule -> seen.add(rule.info())).toList();
  }

  SamplePool<N> pool(
      FieldValues<N> values,
      List<CompiledRule<N>> rules,
      Predicate<N> canEvaluate,
      Predicate<N> readsEnvironment) {
    Random random = random("");
    Equality<N> equality = new Equality<>(rewriter.ir().access());
    Set<Integer> seen = new HashSet<>();
    List<N> distinct = new ArrayList<>(leaves.apply(random));
    distinct.removeIf(leaf -> !seen.add(equality.classOf(leaf)));
    List<Shape> patterns = rules.stream().map(CompiledRule::shape).toList();
    return new SamplePool<>(
        values, attributes, distinct, patterns, canEvaluate, readsEnvironment, random);
  }

  /** Returns the random numbers for one named part of a run, which no other part disturbs. */
  Random random(String name) {
    // The first numbers of a Random hardly depend on the low bits of its seed.
    return new Random(new SplittableRandom(seed * 1_000_003 + name.hashCode()).nextLong());
  }

  @Nullable Object nextContext() {
    return context == null ? new Object() : context.get();
  }

  // The signatures of the checkers make sure that the context has the rewriter's type.
  @SuppressWarnings({"unchecked", "NullAway"})
  N rewrite(Rewriter<N, ?> pass, N input) {
    return ((Rewriter<N, Object>) pass).rewrite(input, nextContext());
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
