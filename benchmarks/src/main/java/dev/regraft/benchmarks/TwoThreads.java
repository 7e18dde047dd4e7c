package dev.regraft.benchmarks;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.text.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Times the simplifier on one thread and on two, by the clock on the wall.
 *
 * <p>Both take turns in one JVM, because one JVM's compiled code can be much slower than the next
 * one's. JMH would start a JVM for each, and its threads would overlap only in part, since each
 * stops to build its next input.
 */
public final class TwoThreads {
  private static final Duration WARM_UP = Duration.ofSeconds(8);
  private static final int TURNS = 15;

  /** A task takes about this many problems, so that waking its thread costs little beside it. */
  private static final int PROBLEMS = 1500;

  private TwoThreads() {}

  /** Prints the median nanoseconds for a pass over a file's problems, on one thread and on two. */
  public static void main(String[] args) throws InterruptedException, ExecutionException {
    List<String> problems = SymbolicBenchmark.problems(args[0]);
    ExecutorService one = Executors.newSingleThreadExecutor();
    ExecutorService two = Executors.newFixedThreadPool(2);
    try {
      long start = System.nanoTime();
      while (System.nanoTime() - start < WARM_UP.toNanos()) {
        time(one, problems);
      }
      double[] onOne = new double[TURNS];
      double[] onTwo = new double[TURNS];
      for (int turn = 0; turn < TURNS; turn++) {
        onOne[turn] = time(one, problems);
        onTwo[turn] = time(two, problems);
      }
      System.out.println(Sample.median(onOne));
      System.out.println(Sample.median(onTwo));
    } finally {
      one.shutdown();
      two.shutdown();
    }
  }

  /** Runs two equal tasks, whose inputs are built before the clock starts. */
  private static double time(ExecutorService threads, List<String> problems)
      throws InterruptedException, ExecutionException {
    int passes = Math.max(1, PROBLEMS / problems.size());
    List<Callable<List<UOp>>> tasks = List.of(task(problems, passes), task(problems, passes));
    long start = System.nanoTime();
    for (Future<List<UOp>> done : threads.invokeAll(tasks)) {
      done.get();
    }
    return (double) (System.nanoTime() - start) / (tasks.size() * passes);
  }

  private static Callable<List<UOp>> task(List<String> problems, int passes) {
    List<UOp> roots = new ArrayList<>();
    for (int pass = 0; pass < passes; pass++) {
      problems.forEach(line -> roots.add(Problem.parse(line).result()));
    }
    return () ->
        roots.stream().map(root -> GraphRewrite.graphRewrite(Symbolic.symbolic(), root)).toList();
  }
}
