package dev.regraft.benchmarks;

import dev.regraft.engine.GraphRewrite;
import java.util.List;
import org.apache.calcite.jdbc.JavaTypeFactoryImpl;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.rex.RexBuilder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Rewrites trees with Calcite's {@code HepPlanner}. Building its input is not timed. */
@State(Scope.Thread)
public class HepBenchmark {
  static final int BATCH_NODES = 3000;

  @Param("tree:30")
  public String graph = "";

  private final RelOptCluster cluster =
      RelOptCluster.create(
          new HepPlanner(HepRules.PROGRAM), new RexBuilder(new JavaTypeFactoryImpl()));
  private List<Expr> trees = List.of();
  private List<Rel> batch = List.of();

  @Setup(Level.Trial)
  public void check() {
    trees = RewriteBenchmark.blueprints(graph, BATCH_NODES).stream().map(Blueprint::build).toList();
    for (Expr tree : trees) {
      Agreement.requireEqual(
          GraphRewrite.graphRewrite(TwelveMatcher.INSTANCE, tree),
          plan(Rel.of(cluster, tree)).toExpr());
    }
  }

  @Setup(Level.Invocation)
  public void refresh() {
    batch = trees.stream().map(tree -> Rel.of(cluster, tree)).toList();
  }

  @Benchmark
  public void hepPlanner(Blackhole results) {
    for (Rel root : batch) {
      results.consume(plan(root));
    }
  }

  private static Rel plan(Rel root) {
    HepPlanner planner = new HepPlanner(HepRules.PROGRAM);
    planner.setRoot(root);
    return (Rel) planner.findBestExp();
  }
}
