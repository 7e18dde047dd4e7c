package dev.regraft.benchmarks;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Times the two sides of a row in one JVM, in turns of a few milliseconds where the work allows.
 *
 * <p>A virtual machine's speed drifts by tens of percent within seconds. JMH runs one side after
 * the other, and so would take that drift for a difference between them.
 */
final class Turns {
  private static final Duration WINDOW = Duration.ofMillis(250);
  private static final int WINDOWS = 5;

  /** The code is warm once the JIT has worked for less than 2% of such a span. */
  private static final Duration CALM = Duration.ofSeconds(1);

  private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(15);

  /** Keeps the JIT from dropping work whose result nobody reads. */
  static volatile @Nullable Object sink;

  private Turns() {}

  /** Prints the {@link #costs}, one a line. */
  static void print(DoubleSupplier ours, DoubleSupplier theirs) {
    Arrays.stream(costs(ours, theirs)).forEach(System.out::println);
  }

  /**
   * Returns the cost of each side in the window of time with the median ratio. A side builds its
   * input, and returns the time of its work alone.
   */
  static double[] costs(DoubleSupplier ours, DoubleSupplier theirs) {
    warmUp(ours, theirs);
    Costs[] windows = new Costs[WINDOWS];
    Arrays.setAll(windows, window -> alternate(ours, theirs, WINDOW));
    Arrays.sort(windows, Comparator.comparingDouble(costs -> costs.ours / costs.theirs));
    return new double[] {windows[WINDOWS / 2].ours, windows[WINDOWS / 2].theirs};
  }

  /** Returns the nanoseconds that a pass takes over all the roots. */
  static <N> double time(UnaryOperator<N> pass, List<N> roots) {
    Object[] results = new Object[roots.size()];
    long start = System.nanoTime();
    for (int i = 0; i < results.length; i++) {
      results[i] = pass.apply(roots.get(i));
    }
    long nanos = System.nanoTime() - start;
    // The other side's collections should not have to copy these results.
    sink = results;
    sink = null;
    return (double) nanos;
  }

  private static void warmUp(DoubleSupplier ours, DoubleSupplier theirs) {
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    long start = System.nanoTime();
    long compiling;
    do {
      long before = jit.getTotalCompilationTime();
      alternate(ours, theirs, CALM);
      compiling = jit.getTotalCompilationTime() - before;
    } while (compiling > CALM.toMillis() / 50
        && System.nanoTime() - start < LONGEST_WARM_UP.toNanos());
  }

  private record Costs(double ours, double theirs) {}

  /** Takes means, so that garbage collections count. */
  private static Costs alternate(DoubleSupplier ours, DoubleSupplier theirs, Duration span) {
    double ourSum = 0;
    double theirSum = 0;
    int turns = 0;
    long start = System.nanoTime();
    do {
      ourSum += ours.getAsDouble();
      theirSum += theirs.getAsDouble();
      turns++;
    } while (System.nanoTime() - start < span.toNanos());
    return new Costs(ourSum / turns, theirSum / turns);
  }
}
