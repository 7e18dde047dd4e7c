package dev.regraft.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH, once for each benchmark and its parameters, however many rows ask. */
public final class Timings {
  private static final TimeValue ITERATION = TimeValue.milliseconds(400);

  private static final int USUAL_WARM_UPS = 4;

  private final Map<List<Object>, Double> known = new HashMap<>();
  private final int forks;

  Timings(int forks) {
    this.forks = forks;
  }

  /**
   * Returns the median time of an invocation, in nanoseconds.
   *
   * @param parameters names and values in turn; {@code threads} is the number of threads
   */
  public double of(Class<?> benchmark, String method, Object... parameters) {
    return known.computeIfAbsent(
        List.of(benchmark, method, List.of(parameters)), key -> run(benchmark, method, parameters));
  }

  /** Thousands of lambdas, like the simplifier, keep the compiler busy for a long time. */
  private static int warmUps(Class<?> benchmark, String method, Object[] parameters) {
    if (List.of(parameters).contains(2000)) {
      return method.equals("lambdas") ? 60 : 12;
    }
    return benchmark == SymbolicBenchmark.class ? 30 : USUAL_WARM_UPS;
  }

  private double run(Class<?> benchmark, String method, Object[] parameters) {
    int warmUps = warmUps(benchmark, method, parameters);
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(benchmark.getName() + "\\." + method + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(warmUps > USUAL_WARM_UPS ? 1 : forks)
            // Touching the heap first keeps page faults out of the times. The large stack is for
            // the hand-written recursion on the deep chain.
            .jvmArgs("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch", "-Xss512m")
            .warmupIterations(warmUps)
            .warmupTime(ITERATION)
            .measurementIterations(3)
            .measurementTime(ITERATION)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    for (int i = 0; i < parameters.length; i += 2) {
      if (parameters[i].equals("threads")) {
        options.threads((Integer) parameters[i + 1]);
      } else {
        options.param(parameters[i].toString(), parameters[i + 1].toString());
      }
    }
    try {
      RunResult result = new Runner(options.build()).runSingle();
      return result.getPrimaryResult().getStatistics().getPercentile(50);
    } catch (RunnerException e) {
      throw new IllegalStateException(benchmark.getSimpleName() + "." + method + " failed", e);
    }
  }
}
