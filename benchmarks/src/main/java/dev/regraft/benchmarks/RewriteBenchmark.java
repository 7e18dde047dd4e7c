package dev.regraft.benchmarks;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Rewrites whole graphs with rules and by hand. A turn takes a fresh batch of graphs. */
public final class RewriteBenchmark<N> {
  /** A batch has this many nodes, or else one larger graph. */
  static final int BATCH_NODES = 30_000;

  private final Workload<N> workload;
  private final String shape;
  private final int nodes;
  private final boolean otherIrs;
  private final List<Blueprint> blueprints;
  private final Random random = new Random(1);

  /** With {@code otherIrs}, the engine runs over two more IRs before each turn of either side. */
  RewriteBenchmark(Workload<N> workload, String shape, int nodes, boolean otherIrs) {
    this.workload = workload;
    this.shape = shape;
    this.nodes = nodes;
    this.otherIrs = otherIrs;
    blueprints = Blueprint.batch(shape, nodes, BATCH_NODES);
  }

  /** Takes the constructor's arguments, and prints each side's nanoseconds a node. */
  public static void main(String[] args) {
    RewriteBenchmark<?> benchmark =
        new RewriteBenchmark<>(
            Workload.named(args[0]),
            args[1],
            Integer.parseInt(args[2]),
            Boolean.parseBoolean(args[3]));
    benchmark.check();
    Turns.print(benchmark::byRules, benchmark::byHand);
  }

  void check() {
    if (otherIrs) {
      // The JIT must see the three IRs in equal shares, even if one huge graph follows.
      for (int seed = 0; seed < 200; seed++) {
        OtherIrs.exercise(1000, random);
        workload.check(Blueprint.of(shape, 1000, seed));
      }
    }
    blueprints.forEach(workload::check);
  }

  double byRules() {
    return perNode(workload.byRules());
  }

  double byHand() {
    return perNode(workload.byHand());
  }

  private double perNode(UnaryOperator<N> pass) {
    if (otherIrs) {
      OtherIrs.exercise(10_000, random);
    }
    List<N> roots = blueprints.stream().map(workload.input()).toList();
    return Turns.time(pass, roots) / roots.size() / nodes;
  }
}
