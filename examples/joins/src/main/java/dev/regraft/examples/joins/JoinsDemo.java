package dev.regraft.examples.joins;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.egraph.Saturation;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Plans a query of five tables, and prints the plan before and after ordering. */
public final class JoinsDemo {
  private JoinsDemo() {}

  public static void main(String[] args) {
    System.out.print(report());
  }

  static String report() {
    Table items = new Table(0, "items", 6_000_000);
    Table orders = new Table(1, "orders", 1_500_000);
    Table parts = new Table(2, "parts", 200_000);
    Table customers = new Table(3, "customers", 150_000);
    Table nations = new Table(4, "nations", 25);
    Plan query =
        Planner.query(
            List.of(items, orders, parts, customers, nations),
            List.of(
                Predicate.of("items.order = orders.id", 1 / orders.rows(), items, orders),
                Predicate.of("items.part = parts.id", 1 / parts.rows(), items, parts),
                Predicate.of(
                    "orders.customer = customers.id", 1 / customers.rows(), orders, customers),
                Predicate.of(
                    "customers.nation = nations.id", 1 / nations.rows(), customers, nations),
                Predicate.of("nations.name = 'Peru'", 1 / nations.rows(), nations),
                Predicate.of("parts.size = 7", 0.02, parts)));
    Saturation<Plan> run = Planner.plan(query);
    return describe(
            "In the order written", GraphRewrite.graphRewrite(PlacementMatcher.INSTANCE, query))
        + describe(
            "Cheapest of " + run.nodes() + " e-nodes in " + run.classes() + " classes", run.best());
  }

  private static String describe(String title, Plan plan) {
    Estimates estimates = new EstimatesImpl();
    double cost =
        PlanIr.INSTANCE.topologicalOrder(plan).stream().mapToDouble(estimates::work).sum();
    return String.format(Locale.ROOT, "%s, at a cost of %,.0f:\n", title, cost)
        + tree(plan, "  ", estimates);
  }

  private static String tree(Plan plan, String indent, Estimates estimates) {
    String head =
        String.format(
            Locale.ROOT,
            "%,11.0f%s%s\n",
            estimates.rows(plan),
            indent,
            new JoinsDemo_LabelsImpl().of(plan));
    return head
        + PlanIr.INSTANCE.children(plan).stream()
            .map(input -> tree(input, indent + "  ", estimates))
            .collect(Collectors.joining());
  }

  @PatternFunctions(ir = Plan.class)
  interface Labels {
    @Patterns(
        """
        Scan(table) ~> table.name(),
        Filter(_, condition) ~> "filter " + condition,
        Join(_, _, on) ~> "join on " + on,
        """)
    String of(Plan plan);
  }
}
