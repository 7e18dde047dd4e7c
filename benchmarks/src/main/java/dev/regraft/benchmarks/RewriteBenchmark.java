package dev.regraft.benchmarks;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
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

  private record Batch<N>(Workload<N> workload, List<N> roots) {
    static <N> Batch<N> of(Workload<N> workload, List<Blueprint> blueprints) {
      return new Batch<>(workload, blueprints.stream().map(workload.input()).toList());
    }

    void rewrite(boolean byHand, Blackhole results) {
      UnaryOperator<N> pass = byHand ? workload.byHand() : workload.byRules();
      for (N root : roots) {
        results.consume(pass.apply(root));
      }
    }
  }

  /** The name of a {@link Workload}. */
  @Param("plain")
  public String workload = "plain";

  /** The shape of a {@link Blueprint}. */
  @Param("dag")
  public String shape = "dag";

  @Param("1000")
  public int nodes;

  /** Whether the engine also runs over two more IRs, between the invocations. */
  @Param("false")
  public boolean otherIrs;

  private final Random random = new Random(1);
  private List<Blueprint> blueprints = List.of();
  private Batch<?> batch = Batch.of(Workload.named(workload), blueprints);

  static int batchNodes(int nodes) {
    return Math.max(1, BATCH_NODES / nodes) * nodes;
  }

  @Setup(Level.Trial)
  public void check() {
    batch = Batch.of(Workload.named(workload), List.of());
    if (otherIrs) {
      // The JIT must see the three IRs in equal shares, even if one huge graph follows.
      for (int seed = 0; seed < 200; seed++) {
        OtherIrs.exercise(1000, random);
        batch.workload().check(Blueprint.of(shape, 1000, seed));
      }
    }
    blueprints = Blueprint.batch(shape, nodes, BATCH_NODES);
    blueprints.forEach(batch.workload()::check);
  }

  @Setup(Level.Invocation)
  public void refresh() {
    if (otherIrs) {
      OtherIrs.exercise(10_000, random);
    }
    batch = Batch.of(batch.workload(), blueprints);
  }

  @Benchmark
  public void byRules(Blackhole results) {
    batch.rewrite(false, results);
  }

  @Benchmark
  public void byHand(Blackhole results) {
    batch.rewrite(true, results);
  }
}
