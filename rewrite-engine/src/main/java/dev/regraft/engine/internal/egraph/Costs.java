package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.egraph.Cost;
import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.spi.IrAccess;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Applies the cost of a run, and holds it to its contract. */
final class Costs<N> {
  private final Schema<N> schema;
  private final @Nullable Cost<? super N> cost;
  private final Budget budget;

  /** Without a cost, each node costs one. */
  Costs(Schema<N> schema, @Nullable Cost<? super N> cost, Budget budget) {
    this.schema = schema;
    this.cost = cost;
    this.budget = budget;
  }

  /** Returns the cost of a node whose children cost {@code known[indexes[from]]} and so on. */
  double of(N node, double[] known, int[] indexes, int from, int arity) {
    double sum = 1;
    double dearest = 0;
    for (int i = from; i < from + arity; i++) {
      sum += known[indexes[i]];
      dearest = Math.max(dearest, known[indexes[i]]);
    }
    if (cost == null || dearest == Double.POSITIVE_INFINITY) {
      return sum;
    }
    double[] children = new double[arity];
    Arrays.setAll(children, i -> known[indexes[from + i]]);
    budget.spend(Budget.USER_CODE);
    double total = cost.of(node, children);
    if (!(total >= dearest)) {
      throw new IllegalArgumentException(
          "the cost of %s is %s, but must be at least %s"
              .formatted(
                  schema.print(node),
                  total,
                  dearest == 0 ? "zero" : dearest + ", that of its dearest child"));
    }
    return total;
  }

  /** Returns what a node costs over children that cost nothing. */
  double ofNodeAlone(N node, int arity) {
    return cost == null ? 1 : of(node, new double[1], new int[arity], 0, arity);
  }

  /** Returns the cost of a term, with each use of a shared node counted. */
  double ofTree(N root) {
    NodeTable<N, Void> seen = new NodeTable<>();
    TreeCosts costs = new TreeCosts(seen);
    PostOrder.walk(schema.access(), root, seen, node -> false, costs);
    return costs.byEntry[seen.find(root)];
  }

  /** Returns the cost of a term, with each node counted once. */
  double ofGraph(N root) {
    IrAccess<N> ir = schema.access();
    double sum = 0;
    for (N node : PostOrder.of(ir, root)) {
      sum += ofNodeAlone(node, ir.childCount(ir.op(node), node));
    }
    return sum;
  }

  private final class TreeCosts implements IntUnaryOperator {
    private final NodeTable<N, Void> seen;
    private double[] byEntry = new double[0];

    TreeCosts(NodeTable<N, Void> seen) {
      this.seen = seen;
    }

    @Override
    public int applyAsInt(int entry) {
      if (entry >= byEntry.length) {
        byEntry = Arrays.copyOf(byEntry, 2 * entry + 16);
      }
      List<N> children = schema.children(seen.key(entry));
      int[] entries = new int[children.size()];
      Arrays.setAll(entries, i -> seen.find(children.get(i)));
      byEntry[entry] = of(seen.key(entry), byEntry, entries, 0, entries.length);
      return 1;
    }
  }
}
