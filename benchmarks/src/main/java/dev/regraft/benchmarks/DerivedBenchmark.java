package dev.regraft.benchmarks;

import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static java.util.Objects.requireNonNull;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Rewrites the same graphs with the same rules, as derived classes and as records. */
public final class DerivedBenchmark {
  @RuleSet(ir = Node.class)
  @Patterns(Twelve.BLOCK + "Neg(Const(a)) ~> Const(-a)")
  interface OnClasses {}

  @RuleSet(ir = Expr.class)
  @Patterns(Twelve.BLOCK + "Neg(Const(a)) ~> Const(-a)")
  interface OnRecords {}

  private final int nodes;
  private final List<Blueprint> blueprints;

  DerivedBenchmark(int nodes) {
    this.nodes = nodes;
    blueprints = Blueprint.batch("dag", nodes, RewriteBenchmark.BATCH_NODES);
  }

  /** Takes the size of a graph, and prints each side's nanoseconds a node. */
  public static void main(String[] args) {
    DerivedBenchmark benchmark = new DerivedBenchmark(Integer.parseInt(args[0]));
    benchmark.check();
    Turns.print(
        () -> benchmark.perNode(Blueprint::buildNode, DerivedBenchmark::rewrite),
        () -> benchmark.perNode(Blueprint::build, DerivedBenchmark::rewrite));
  }

  private static Node rewrite(Node root) {
    return graphRewrite(DerivedBenchmark_OnClassesMatcher.INSTANCE, root);
  }

  private static Expr rewrite(Expr root) {
    return graphRewrite(DerivedBenchmark_OnRecordsMatcher.INSTANCE, root);
  }

  void check() {
    for (Blueprint blueprint : blueprints) {
      Agreement.requireEqual(
          NodeIr.INSTANCE, asClasses(rewrite(blueprint.build())), rewrite(blueprint.buildNode()));
    }
  }

  private <N> double perNode(Function<Blueprint, N> input, UnaryOperator<N> pass) {
    List<N> roots = blueprints.stream().map(input).toList();
    return Turns.time(pass, roots) / roots.size() / nodes;
  }

  private static Node asClasses(Expr root) {
    IdentityHashMap<Expr, Node> copies = new IdentityHashMap<>();
    for (Expr node : ExprIr.INSTANCE.topologicalOrder(root)) {
      List<Node> in =
          ExprIr.INSTANCE.children(node).stream().map(c -> requireNonNull(copies.get(c))).toList();
      copies.put(
          node,
          switch (ExprIr.INSTANCE.operationName(node)) {
            case "Const" -> new Node.Const(((Expr.Const) node).value());
            case "Var" -> new Node.Var(((Expr.Var) node).id());
            case "Neg" -> new Node.Neg(in.get(0));
            case "Add" -> new Node.Add(in.get(0), in.get(1));
            case "Sub" -> new Node.Sub(in.get(0), in.get(1));
            case "Mul" -> new Node.Mul(in.get(0), in.get(1));
            case "Div" -> new Node.Div(in.get(0), in.get(1));
            default -> new Node.Max(in);
          });
    }
    return requireNonNull(copies.get(root));
  }
}
