package dev.regraft.benchmarks;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.PatternMatcher;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Rewrites whole graphs. An invocation takes a fresh batch of at least 30,000 nodes. */
@State(Scope.Thread)
public class RewriteBenchmark {
  private static final int BATCH_NODES = 30_000;
  private static final PatternMatcher<Expr, Object> TWELVE = TwelveMatcher.INSTANCE;

  /** The shape and the number of nodes. */
  @Param("dag:1000")
  public String graph = "";

  @Param("1")
  public int irs;

  private final Random random = new Random(1);
  private List<Blueprint> blueprints = List.of();
  private List<Expr> batch = List.of();

  static int batchNodes(int nodes) {
    return Math.max(1, BATCH_NODES / nodes) * nodes;
  }

  static List<Blueprint> blueprints(String graph, int batchNodes) {
    int nodes = Integer.parseInt(graph.substring(graph.indexOf(':') + 1));
    String shape = graph.substring(0, graph.indexOf(':'));
    return IntStream.range(0, Math.max(1, batchNodes / nodes))
        .mapToObj(seed -> Blueprint.of(shape, nodes, seed))
        .toList();
  }

  @Setup(Level.Trial)
  public void check() {
    blueprints = blueprints(graph, BATCH_NODES);
    refresh();
    for (Expr root : batch) {
      Agreement.requireEqual(HandWritten.simplify(root), GraphRewrite.graphRewrite(TWELVE, root));
    }
  }

  @Setup(Level.Invocation)
  public void refresh() {
    if (irs > 1) {
      OtherIrs.exercise(10_000, random);
    }
    batch = blueprints.stream().map(Blueprint::build).toList();
  }

  /** The other modes are checked apart, so that they leave no trace in the others' profiles. */
  @State(Scope.Thread)
  public static class OtherModes {
    @Setup(Level.Trial)
    public void check(RewriteBenchmark benchmark) {
      Expr root = benchmark.blueprints.get(0).build();
      Agreement.requireEquivalent(root, GraphRewrite.graphRewriteBottomUp(TWELVE, root));
      Agreement.requireEquivalent(root, GraphRewrite.graphRewriteWithBpm(TWELVE, TWELVE, root));
    }
  }

  @Benchmark
  public void handWritten(Blackhole results) {
    for (Expr root : batch) {
      results.consume(HandWritten.simplify(root));
    }
  }

  @Benchmark
  public void graphRewrite(Blackhole results) {
    for (Expr root : batch) {
      results.consume(GraphRewrite.graphRewrite(TWELVE, root));
    }
  }

  @Benchmark
  public void bottomUp(OtherModes checked, Blackhole results) {
    for (Expr root : batch) {
      results.consume(GraphRewrite.graphRewriteBottomUp(TWELVE, root));
    }
  }

  @Benchmark
  public void bothPasses(OtherModes checked, Blackhole results) {
    for (Expr root : batch) {
      results.consume(GraphRewrite.graphRewriteWithBpm(TWELVE, TWELVE, root));
    }
  }
}
