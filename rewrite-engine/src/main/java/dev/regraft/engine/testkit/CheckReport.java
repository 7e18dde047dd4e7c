package dev.regraft.engine.testkit;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.check.CheckResult;
import dev.regraft.engine.internal.check.CheckResult.Coverage;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** What a {@link RuleChecker} found. {@link #toString} describes all of it. */
public final class CheckReport<N> {
  private final long seed;
  private final List<Coverage> coverage;
  private final List<Counterexample<N>> counterexamples;

  CheckReport(CheckResult<N> result) {
    seed = result.seed();
    coverage = result.coverage();
    counterexamples =
        result.faults().stream().map(fault -> new Counterexample<>(fault, result.seed())).toList();
  }

  /** Returns the mistakes: at most one of each kind for a rule. */
  public List<Counterexample<N>> counterexamples() {
    return counterexamples;
  }

  /** Returns the rules that the checker could not make fire. Nothing is known about them. */
  public List<RuleInfo> neverFired() {
    return unchecked(each -> each.fired() == 0).stream().map(Coverage::rule).toList();
  }

  /** Returns the rules that fired, but never on a graph to which the evaluator gave a value. */
  public List<RuleInfo> neverCompared() {
    return uncompared().stream().map(Coverage::rule).toList();
  }

  private List<Coverage> uncompared() {
    return unchecked(each -> each.fired() > 0 && each.compared() == 0);
  }

  private List<Coverage> unchecked(Predicate<Coverage> which) {
    return coverage.stream()
        .filter(which)
        .filter(each -> counterexamples.stream().noneMatch(c -> c.rule().equals(each.rule())))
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
    text.append(count(coverage.stream().mapToLong(Coverage::fired).sum(), "instance"))
        .append(" of ");
    text.append(count(coverage.size(), "rule")).append(", with seed ").append(seed);
    counterexamples.forEach(counterexample -> text.append('\n').append(counterexample));
    neverFired().forEach(rule -> text.append("\nnever fired: ").append(rule));
    for (Coverage each : uncompared()) {
      text.append("\nnever had a value to compare: ").append(each.rule());
      if (each.evaluatorFailure() != null) {
        text.append("\n  the evaluator threw ").append(each.evaluatorFailure());
      }
    }
    return text.toString();
  }

  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
