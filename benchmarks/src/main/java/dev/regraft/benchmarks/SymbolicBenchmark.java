package dev.regraft.benchmarks;

import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.text.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Simplifies the problems of an {@code .expr} file, or without one seeded index expressions. */
@State(Scope.Thread)
public class SymbolicBenchmark {
  @Param("")
  public String file = "";

  private List<String> lines = List.of();
  private List<UOp> batch = List.of();

  static List<String> problems(String file) {
    if (file.isEmpty()) {
      Random random = new Random(3);
      return Stream.generate(() -> reshapedIndex(random)).limit(300).toList();
    }
    try {
      return Files.readAllLines(Path.of(file)).stream()
          .filter(line -> !Problem.isBlank(line))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file, e);
    }
  }

  /** Returns the index of an element of a tensor that has been reshaped and transposed. */
  private static String reshapedIndex(Random random) {
    int[] size = random.ints(5, 2, 13).toArray();
    return "i in 0..%d; j in 0..%d; k in 0..%d; t = (i*%d + j)*%d + k; t/%d%%%d*%d + t%%%d*%d + t/%d"
        .formatted(
            size[0] - 1,
            size[1] - 1,
            size[2] * size[3] - 1,
            size[1],
            size[2] * size[3],
            size[2],
            size[4],
            size[0],
            size[2],
            size[0] * size[4],
            size[2] * size[4]);
  }

  /** Counts the distinct operations that the results need, without variables and constants. */
  static long operations(String file) {
    return problems(file).stream()
        .flatMap(
            line ->
                UOpIr.INSTANCE
                    .topologicalOrder(UOpIr.INSTANCE.merge(Problem.parse(line).result()))
                    .stream())
        .filter(node -> !UOpIr.INSTANCE.children(node).isEmpty())
        .count();
  }

  @Setup(Level.Trial)
  public void read() {
    lines = problems(file);
  }

  @Setup(Level.Invocation)
  public void refresh() {
    batch = lines.stream().map(line -> Problem.parse(line).result()).toList();
  }

  /** What {@code uop-opt simplify} does with each problem. */
  @Benchmark
  public void simplify(Blackhole results) {
    for (UOp root : batch) {
      results.consume(Symbolic.simplify(root));
    }
  }
}
