package dev.regraft.engine.testkit;

import static dev.regraft.engine.internal.check.CheckOptions.positive;
import static java.util.Objects.requireNonNull;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.internal.check.CheckOptions;
import dev.regraft.engine.internal.check.OverlapSearch;
import dev.regraft.engine.internal.match.RuleNames;
import dev.regraft.engine.spi.Values;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Searches for pairs of rules whose order matters. It builds the graphs on which two rules fire, at
 * the same node or one inside the other's pattern, rewrites both outcomes to the end, and compares
 * them. It needs no evaluator.
 *
 * <pre>{@code
 * OverlapChecker.of(AlgebraMatcher.INSTANCE, leaves).run().assertPassed();
 * }</pre>
 *
 * <p>It is immutable, so each option returns a new one. The same seed gives the same report.
 */
public final class OverlapChecker<N, C extends @Nullable Object> {
  private static final int INSTANCES = 50;

  private final CheckOptions<N> options;

  private OverlapChecker(CheckOptions<N> options) {
    this.options = options;
  }

  /**
   * Checks the rules of a matcher.
   *
   * @param leaves variables and constants of each type; they may also be larger graphs
   */
  public static <N, C extends @Nullable Object> OverlapChecker<N, C> of(
      PatternMatcher<N, C> pm, List<? extends N> leaves) {
    return of(Rewriter.of(pm), leaves);
  }

  /** Checks the rules of a pass, which is also what rewrites the outcomes. */
  public static <N, C extends @Nullable Object> OverlapChecker<N, C> of(
      Rewriter<N, C> rewriter, List<? extends N> leaves) {
    CheckOptions<N> options =
        new CheckOptions<>(
            requireNonNull(rewriter, "rewriter"),
            (root, variables) -> null,
            CheckOptions.given(leaves));
    options.instances = INSTANCES;
    return new OverlapChecker<>(options);
  }

  /** Gives the rules their context. It is asked for one before each firing or run. */
  public OverlapChecker<N, C> context(Supplier<? extends C> context) {
    return with(copy -> copy.context = requireNonNull(context, "context"));
  }

  /** Sets the seed, which is 1 by default. */
  public OverlapChecker<N, C> seed(long seed) {
    return with(copy -> copy.seed = seed);
  }

  /** Sets on how many graphs each pair of rules is tried: 50, or one for each way to overlap. */
  public OverlapChecker<N, C> instances(int count) {
    return with(copy -> copy.instances = (int) positive("instances", count));
  }

  /** Sets after how many firings the rewriting of an outcome counts as endless: 10,000. */
  public OverlapChecker<N, C> maxRewrites(long limit) {
    return with(copy -> copy.maxRewrites = positive("maxRewrites", limit));
  }

  /** Draws the attributes of this type from a generator, in place of making them up. */
  public <T> OverlapChecker<N, C> attributes(
      Class<T> type, Function<Random, ? extends T> generator) {
    return with(copy -> copy.addAttributes(type, generator));
  }

  /**
   * Leaves out a pair of rules, such as a special case that is meant to win over a general one.
   * These add up.
   *
   * @throws IllegalArgumentException if no rule has such a name
   */
  public OverlapChecker<N, C> allowing(String rule, String other) {
    List<String> names = List.of(rule, other);
    names.forEach(name -> RuleNames.require(options.rewriter.rules(), name));
    return with(
        copy ->
            copy.allowedPairs = Values.concat(options.allowedPairs, List.of(Set.copyOf(names))));
  }

  /** Tells which unequal results are as good as equal, such as sums in another order. */
  public OverlapChecker<N, C> sameResult(BiPredicate<? super N, ? super N> same) {
    return with(copy -> copy.sameResult = requireNonNull(same, "same"));
  }

  /** Prints the graphs of conflicts in the IR's own syntax. */
  public OverlapChecker<N, C> printer(Function<? super N, String> printer) {
    return with(copy -> copy.printer = requireNonNull(printer, "printer"));
  }

  /**
   * Runs the search. Ask the report to fail the test.
   *
   * @throws IllegalStateException if the rules need a context and have none
   */
  public OverlapReport<N> run() {
    return new OverlapReport<>(new OverlapSearch<>(options).run());
  }

  private OverlapChecker<N, C> with(Consumer<CheckOptions<N>> change) {
    CheckOptions<N> copy = options.copy();
    change.accept(copy);
    return new OverlapChecker<>(copy);
  }
}
