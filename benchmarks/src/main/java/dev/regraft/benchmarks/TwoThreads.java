package dev.regraft.benchmarks;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Times the simplifier on two threads and on one, until the last thread ends.
 *
 * <p>Both run the same compiled code, which can differ much from one JVM to the next. The inputs
 * are built beforehand, so that the two threads overlap for all of the time that is counted.
 */
public final class TwoThreads {
  /** A task takes about this many problems, so that waking its thread costs little beside it. */
  private static final int PROBLEMS = 1500;

  private TwoThreads() {}

  /** Takes a file of problems, and prints each side's nanoseconds for one pass over them. */
  public static void main(String[] args) {
    List<String> problems = SymbolicBenchmark.problems(args[0]);
    ExecutorService first = Executors.newSingleThreadExecutor();
    ExecutorService second = Executors.newSingleThreadExecutor();
    try {
      Turns.print(() -> time(problems, first, second), () -> time(problems, first, first));
    } finally {
      first.shutdown();
      second.shutdown();
    }
  }

  /** Runs two equal tasks. */
  private static double time(List<String> problems, Executor first, Executor second) {
    int passes = Math.max(1, PROBLEMS / problems.size());
    Runnable one = task(problems, passes);
    Runnable other = task(problems, passes);
    long start = System.nanoTime();
    CompletableFuture.allOf(
            CompletableFuture.runAsync(one, first), CompletableFuture.runAsync(other, second))
        .join();
    return (System.nanoTime() - start) / (2.0 * passes);
  }

  private static Runnable task(List<String> problems, int passes) {
    List<UOp> roots = new ArrayList<>();
    for (int pass = 0; pass < passes; pass++) {
      problems.forEach(line -> roots.add(Problem.parse(line).result()));
    }
    return () -> roots.replaceAll(root -> GraphRewrite.graphRewrite(Symbolic.symbolic(), root));
  }
}
