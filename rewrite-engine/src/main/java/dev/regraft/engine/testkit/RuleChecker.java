package dev.regraft.engine.testkit;

import static dev.regraft.engine.internal.check.CheckOptions.positive;
import static java.util.Objects.requireNonNull;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.internal.check.CheckOptions;
import dev.regraft.engine.internal.check.CheckRun;
import dev.regraft.engine.internal.match.RuleNames;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Searches for mistakes in rules. It builds instances of each rule's own pattern, compares their
 * values before and after the rule, and checks that rewriting them ends and is idempotent.
 *
 * <pre>{@code
 * RuleChecker.of(AlgebraMatcher.INSTANCE, Calculator::evaluate, leaves).run().assertPassed();
 * }</pre>
 *
 * <p>It is immutable, so each option returns a new one. The same seed gives the same instances.
 */
public final class RuleChecker<N, C extends @Nullable Object> {
  private static final int LEAVES_DRAWN = 500;

  private final CheckOptions<N> options;

  private RuleChecker(CheckOptions<N> options) {
    this.options = options;
  }

  /**
   * Checks the rules of a matcher.
   *
   * @param leaves variables and constants of each type; they may also be larger graphs
   */
  public static <N, C extends @Nullable Object> RuleChecker<N, C> of(
      PatternMatcher<N, C> pm, RuleEvaluator<N> evaluator, List<? extends N> leaves) {
    return of(Rewriter.of(pm), evaluator, leaves);
  }

  /** Checks the rules of a matcher, on leaves that are drawn from a generator. */
  public static <N, C extends @Nullable Object> RuleChecker<N, C> of(
      PatternMatcher<N, C> pm, RuleEvaluator<N> evaluator, Function<Random, ? extends N> leaves) {
    return of(Rewriter.of(pm), evaluator, leaves);
  }

  /** Checks the rules of a pass. */
  public static <N, C extends @Nullable Object> RuleChecker<N, C> of(
      Rewriter<N, C> rewriter, RuleEvaluator<N> evaluator, List<? extends N> leaves) {
    return create(rewriter, evaluator, CheckOptions.given(leaves));
  }

  /** Checks the rules of a pass, on leaves that are drawn from a generator. */
  public static <N, C extends @Nullable Object> RuleChecker<N, C> of(
      Rewriter<N, C> rewriter, RuleEvaluator<N> evaluator, Function<Random, ? extends N> leaves) {
    requireNonNull(leaves, "leaves");
    return create(
        rewriter,
        evaluator,
        random ->
            Stream.<N>generate(() -> requireNonNull(leaves.apply(random), "a leaf"))
                .limit(LEAVES_DRAWN)
                .toList());
  }

  private static <N, C extends @Nullable Object> RuleChecker<N, C> create(
      Rewriter<N, C> rewriter,
      RuleEvaluator<N> evaluator,
      Function<Random, List<? extends N>> leaves) {
    requireNonNull(rewriter, "rewriter");
    requireNonNull(evaluator, "evaluator");
    return new RuleChecker<>(
        new CheckOptions<N>(
            rewriter,
            (root, variables) -> evaluator.evaluate(root, variables.environment(Environment::new)),
            leaves));
  }

  /** Gives the rules their context. It is asked for one before each firing or run. */
  public RuleChecker<N, C> context(Supplier<? extends C> context) {
    return with(copy -> copy.context = requireNonNull(context, "context"));
  }

  /** Sets the seed, which is 1 by default. */
  public RuleChecker<N, C> seed(long seed) {
    return with(copy -> copy.seed = seed);
  }

  /**
   * Sets on how many random instances each rule is to fire: 200. Up to six times as many with
   * special values come before them.
   */
  public RuleChecker<N, C> instances(int count) {
    return with(copy -> copy.instances = (int) positive("instances", count));
  }

  /** Sets in how many environments each instance is evaluated: 12. */
  public RuleChecker<N, C> environments(int count) {
    return with(copy -> copy.environments = (int) positive("environments", count));
  }

  /** Sets after how many firings the rewriting of an instance counts as endless: 10,000. */
  public RuleChecker<N, C> maxRewrites(long limit) {
    return with(copy -> copy.maxRewrites = positive("maxRewrites", limit));
  }

  /**
   * Builds instances for just these rules, the same ones as in a full run.
   *
   * @throws IllegalArgumentException if no rule has such a name
   */
  public RuleChecker<N, C> only(String rule, String... more) {
    List<String> names = Stream.concat(Stream.of(rule), Arrays.stream(more)).toList();
    names.forEach(name -> RuleNames.require(options.rewriter.rules(), name));
    return with(copy -> copy.only = Set.copyOf(names));
  }

  /** Draws the attributes of this type from a generator, in place of making them up. */
  public <T> RuleChecker<N, C> attributes(Class<T> type, Function<Random, ? extends T> generator) {
    return with(copy -> copy.addAttributes(type, generator));
  }

  /**
   * Compares the value before with the value after. The default is {@code Objects.deepEquals}, for
   * which -0.0 is not 0.0, and NaN is NaN.
   */
  public RuleChecker<N, C> sameValue(BiPredicate<Object, Object> same) {
    return with(copy -> copy.sameValue = requireNonNull(same, "same"));
  }

  /** Prints the graphs of counterexamples in the IR's own syntax. */
  public RuleChecker<N, C> printer(Function<? super N, String> printer) {
    return with(copy -> copy.printer = requireNonNull(printer, "printer"));
  }

  /**
   * Hands over each random instance on which a rule fires, for checks of your own. These add up.
   */
  public RuleChecker<N, C> onInstance(Consumer<Instance<N>> observer) {
    return with(copy -> copy.onInstance = options.onInstance.andThen(observer));
  }

  /**
   * Runs the checks. Ask the report to fail the test.
   *
   * @throws IllegalStateException if the rules need a context and have none
   */
  public CheckReport<N> run() {
    return new CheckReport<>(new CheckRun<>(options).run());
  }

  private RuleChecker<N, C> with(Consumer<CheckOptions<N>> change) {
    CheckOptions<N> copy = options.copy();
    change.accept(copy);
    return new RuleChecker<>(copy);
  }
}
