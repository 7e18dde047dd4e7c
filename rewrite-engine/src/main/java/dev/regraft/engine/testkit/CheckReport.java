package dev.regraft.engine.testkit;

import dev.regraft.engine.RuleInfo;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a {@link RuleChecker} found. {@link #toString} says all of it. */
public final class CheckReport<N> {
  /** How often a rule fired, and how many of those instances had a value. */
  record Tally(RuleInfo rule, int fired, int compared, @Nullable Throwable evaluatorFailure) {}

  private final long seed;
  private final List<Tally> tallies;
  private final List<Counterexample<N>> counterexamples;

  CheckReport(long seed, List<Tally> tallies, List<Counterexample<N>> counterexamples) {
    this.seed = seed;
    this.tallies = List.copyOf(tallies);
    this.counterexamples = List.copyOf(counterexamples);
  }

  /** Returns the mistakes: at most one of each kind for a rule. */
  public List<Counterexample<N>> counterexamples() {
    return counterexamples;
  }

  /** Returns the rules that the checker could not make fire. Nothing is known about them. */
  public List<RuleInfo> neverFired() {
    return unchecked(tally -> tally.fired == 0).stream().map(Tally::rule).toList();
  }

  /** Returns the rules that fired, but never on a graph to which the evaluator gave a value. */
  public List<RuleInfo> neverCompared() {
    return uncompared().stream().map(Tally::rule).toList();
  }

  private List<Tally> uncompared() {
    return unchecked(tally -> tally.fired > 0 && tally.compared == 0);
  }

  private List<Tally> unchecked(Predicate<Tally> which) {
    return tallies.stream()
        .filter(which)
        .filter(tally -> counterexamples.stream().noneMatch(c -> c.rule().equals(tally.rule)))
        .toList();
  }

  /** Throws an {@link AssertionError} if there is a counterexample. */
  public CheckReport<N> assertNoCounterexample() {
    return require(counterexamples.isEmpty());
  }

  /** Throws an {@link AssertionError} if there is a counterexample, or a rule went unchecked. */
  public CheckReport<N> assertPassed() {
    return require(counterexamples.isEmpty() && neverFired().isEmpty() && uncompared().isEmpty());
  }

  private CheckReport<N> require(boolean passed) {
    if (!passed) {
      Throwable cause =
          counterexamples.stream()
              .map(counterexample -> counterexample.fault().cause())
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null);
      throw new AssertionError(toString(), cause);
    }
    return this;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    text.append(count(counterexamples.size(), "counterexample")).append(" in ");
    text.append(count(tallies.stream().mapToLong(Tally::fired).sum(), "instance")).append(" of ");
    text.append(count(tallies.size(), "rule")).append(", with seed ").append(seed);
    counterexamples.forEach(counterexample -> text.append('\n').append(counterexample));
    neverFired().forEach(rule -> text.append("\nnever fired: ").append(rule));
    for (Tally tally : uncompared()) {
      text.append("\nnever had a value to compare: ").append(tally.rule);
      if (tally.evaluatorFailure != null) {
        text.append("\n  the evaluator threw ").append(tally.evaluatorFailure);
      }
    }
    return text.toString();
  }

  private static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
