package dev.regraft.benchmarks;

import java.time.Duration;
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

/** Runs JMH: in each round, one JVM for each benchmark and its parameters. */
public final class Timings {
  /**
   * Touching the heap first keeps page faults out of the times. The large stack is for the
   * hand-written recursion on the deep graph.
   */
  static final List<String> JVM_OPTIONS =
      List.of("-Xms1g", "-Xmx1g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch", "-Xss512m");

  private static final Duration ITERATION = Duration.ofMillis(200);
  private static final int ITERATIONS = 3;
  private static final Duration USUAL_WARM_UP = Duration.ofMillis(1600);

  private record Trial(Class<?> benchmark, String method, Map<String, ?> parameters) {}

  private final Map<Trial, Measurement> known = new HashMap<>();

  Timings() {}

  /** Returns the median time of an invocation, in nanoseconds. */
  public Measurement of(Class<?> benchmark, String method, Map<String, ?> parameters) {
    return of(benchmark, method, parameters, USUAL_WARM_UP);
  }

  /** For code that keeps the JIT busy for longer. */
  Measurement of(Class<?> benchmark, String method, Map<String, ?> parameters, Duration warmUp) {
    return known.computeIfAbsent(
        new Trial(benchmark, method, parameters),
        trial -> ((Measurement) round -> run(trial, warmUp)).remembered());
  }

  private static double run(Trial trial, Duration warmUp) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(trial.benchmark.getName() + "\\." + trial.method + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .jvmArgs(JVM_OPTIONS.toArray(String[]::new))
            .warmupIterations(2)
            .warmupTime(TimeValue.milliseconds(warmUp.toMillis() / 2))
            .measurementIterations(ITERATIONS)
            .measurementTime(TimeValue.milliseconds(ITERATION.toMillis()))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    trial.parameters.forEach((name, value) -> options.param(name, value.toString()));
    try {
      RunResult result = new Runner(options.build()).runSingle();
      return result.getPrimaryResult().getStatistics().getPercentile(50);
    } catch (RunnerException e) {
      throw new IllegalStateException(trial + " failed", e);
    }
  }
}
