package dev.regraft.benchmarks;

import java.util.List;
import org.apache.calcite.jdbc.JavaTypeFactoryImpl;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepMatchOrder;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rex.RexBuilder;

/**
 * Rewrites trees with the engine and with Calcite's {@code HepPlanner}. Building the input is not
 * timed.
 *
 * <p>The planner has the fastest of the 32 combinations of its match order, large-plan mode, {@code
 * noDag} and cache of fired rules. Large-plan mode matters most, by about ten times at 1,000 nodes.
 * With the cache it mostly stops short of the fixed point.
 */
public final class HepBenchmark {
  private static final HepProgram PROGRAM =
      HepProgram.builder()
          .addMatchOrder(HepMatchOrder.DEPTH_FIRST)
          .addRuleInstance(new HepRules())
          .build();

  private final RelOptCluster cluster =
      RelOptCluster.create(new HepPlanner(PROGRAM), new RexBuilder(new JavaTypeFactoryImpl()));
  private final int nodes;
  private final List<Expr> trees;

  HepBenchmark(int nodes) {
    this.nodes = nodes;
    trees =
        Blueprint.batch("tree", nodes, RewriteBenchmark.BATCH_NODES).stream()
            .map(Blueprint::build)
            .toList();
  }

  /** Takes the size of a tree, and prints each side's nanoseconds a node. */
  public static void main(String[] args) {
    int nodes = Integer.parseInt(args[0]);
    RewriteBenchmark<?> engine =
        new RewriteBenchmark<>(Workload.named("plain"), "tree", nodes, false);
    HepBenchmark calcite = new HepBenchmark(nodes);
    engine.check();
    calcite.check();
    Turns.print(engine::byRules, calcite::perNode);
  }

  /** The planner meets the nodes in an order of its own, so it may end in another normal form. */
  void check() {
    for (Expr tree : trees) {
      Agreement.requireEquivalent(tree, plan(Rel.of(cluster, tree)).toExpr());
    }
  }

  private double perNode() {
    List<Rel> roots = trees.stream().map(tree -> Rel.of(cluster, tree)).toList();
    return Turns.time(HepBenchmark::plan, roots) / roots.size() / nodes;
  }

  private static Rel plan(Rel root) {
    HepPlanner planner = new HepPlanner(PROGRAM);
    planner.setLargePlanMode(true);
    planner.setRoot(root);
    return (Rel) planner.findBestExp();
  }
}
