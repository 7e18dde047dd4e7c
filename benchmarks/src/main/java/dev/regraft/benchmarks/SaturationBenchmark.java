package dev.regraft.benchmarks;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import dev.regraft.engine.egraph.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Saturates without backoff, and extracts the smallest term. */
public final class SaturationBenchmark {
  @RuleSet(ir = Expr.class, equalities = true)
  @Patterns("Add(x, y) ~> Add(y, x), Add(x, Add(y, z)) ~> Add(Add(x, y), z)")
  static final class Sums {}

  @RuleSet(ir = Expr.class, equalities = true, include = Sums.class)
  @Patterns(
      """
      Mul(x, y) ~> Mul(y, x),
      Mul(x, Mul(y, z)) ~> Mul(Mul(x, y), z),
      Mul(x, Add(y, z)) <~> Add(Mul(x, y), Mul(x, z)),
      """)
  static final class Ring {}

  @RuleSet(ir = Expr.class, equalities = true, include = Sums.class)
  @Patterns("Add(Const(a), Const(b)) ~> Const(a + b)")
  static final class Folding {}

  /** The workloads, with the classes that each has at saturation. */
  enum Work {
    SUM9("a sum of 9 variables", SaturationBenchmark_SumsMatcher.INSTANCE, sum(0, 9), 511),
    SUM10("a sum of 10 variables", SaturationBenchmark_SumsMatcher.INSTANCE, sum(0, 10), 1023),
    RING(
        "a product of three sums",
        SaturationBenchmark_RingMatcher.INSTANCE,
        new Expr.Mul(new Expr.Mul(sum(0, 2), sum(2, 4)), sum(4, 6)),
        309),
    FOLD(
        "a sum with constants to fold",
        SaturationBenchmark_FoldingMatcher.INSTANCE,
        new Expr.Add(
            sum(0, 5),
            IntStream.of(1, 2, 4, 8)
                .<Expr>mapToObj(Expr.Const::new)
                .reduce(Expr.Add::new)
                .orElseThrow()),
        511);

    final String description;

    @SuppressWarnings("ImmutableEnumChecker") // Both are immutable.
    private final Supplier<Saturation<Expr>> run;

    private final int classes;

    Work(String description, PatternMatcher<Expr, Object> rules, Expr input, int classes) {
      this.description = description;
      this.classes = classes;
      Saturator<Expr, Object> saturator =
          Saturator.of(rules).withoutBackoff().maxNodes(1_000_000).timeout(Duration.ofHours(1));
      run = () -> saturator.run(input);
    }

    /** Returns the milliseconds of one run, which it checks. */
    double time() {
      long start = System.nanoTime();
      Saturation<Expr> outcome = run.get();
      long nanos = System.nanoTime() - start;
      if (outcome.stopReason() != StopReason.SATURATED || outcome.classes() != classes) {
        throw new AssertionError(description + " ended as " + outcome);
      }
      return (double) nanos / 1e6;
    }
  }

  private SaturationBenchmark() {}

  private static Expr sum(int from, int to) {
    return IntStream.range(from, to)
        .<Expr>mapToObj(Expr.Var::new)
        .reduce(Expr.Add::new)
        .orElseThrow();
  }

  static List<Row> rows() {
    return Stream.of(Work.values())
        .map(
            work ->
                Row.of(
                    "saturation/" + work.name().toLowerCase(Locale.ROOT),
                    "saturating " + work.description,
                    "ms",
                    round -> Fork.run(Timings.JVM_OPTIONS, SaturationBenchmark.class, work)[0]))
        .toList();
  }

  /** Takes a workload, and prints its milliseconds once the code is warm. */
  public static void main(String[] args) {
    System.out.println(Turns.costs(Work.valueOf(args[0])::time, () -> 1)[0]);
  }
}
