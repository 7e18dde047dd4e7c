package dev.regraft.benchmarks;

import java.util.List;
import org.apache.calcite.jdbc.JavaTypeFactoryImpl;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptCostImpl;
import org.apache.calcite.plan.hep.HepMatchOrder;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rex.RexBuilder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Rewrites trees with Calcite's {@code HepPlanner}. Building its input is not timed. The default
 * settings are the fastest of their 32 combinations.
 */
@State(Scope.Thread)
public class HepBenchmark {
  static final int BATCH_NODES = 30_000;

  @Param("30")
  public int nodes;

  @Param("DEPTH_FIRST")
  public HepMatchOrder order = HepMatchOrder.DEPTH_FIRST;

  @Param("true")
  public boolean largePlanMode = true;

  @Param("false")
  public boolean noDag = false;

  @Param("false")
  public boolean firedRulesCache = false;

  private HepProgram program = HepProgram.builder().build();
  private final RelOptCluster cluster =
      RelOptCluster.create(new HepPlanner(program), new RexBuilder(new JavaTypeFactoryImpl()));
  private List<Expr> trees = List.of();
  private List<Rel> batch = List.of();

  /** The planner meets the nodes in an order of its own, so it may end in another normal form. */
  @Setup(Level.Trial)
  public void check() {
    program =
        HepProgram.builder().addMatchOrder(order).addRuleInstance(new HepRules(!noDag)).build();
    trees = Blueprint.batch("tree", nodes, BATCH_NODES).stream().map(Blueprint::build).toList();
    for (Expr tree : trees) {
      Agreement.requireEquivalent(tree, plan(Rel.of(cluster, tree)).toExpr());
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

  private Rel plan(Rel root) {
    HepPlanner planner = new HepPlanner(program, null, noDag, null, RelOptCostImpl.FACTORY);
    planner.setLargePlanMode(largePlanMode);
    planner.setEnableFiredRulesCache(firedRulesCache);
    planner.setRoot(root);
    return (Rel) planner.findBestExp();
  }
}
