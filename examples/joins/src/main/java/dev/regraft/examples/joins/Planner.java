package dev.regraft.examples.joins;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import java.time.Duration;
import java.util.List;

/** Finds the cheapest plan for a query. */
public final class Planner {
  /** These rules are known to end, so nothing needs to be held back or cut short. */
  private static final Saturator<Plan, Object> ORDERS =
      Saturator.of(OrderingMatcher.INSTANCE).withoutBackoff().timeout(Duration.ofMinutes(5));

  private Planner() {}

  /** Returns the run, whose {@code best()} is the optimum if it has saturated. */
  public static Saturation<Plan> plan(Plan query) {
    Plan placed = GraphRewrite.graphRewrite(PlacementMatcher.INSTANCE, query);
    Estimates estimates = new EstimatesImpl();
    return ORDERS.cost((plan, inputs) -> estimates.work(plan) + sum(inputs)).run(placed);
  }

  private static double sum(double[] costs) {
    double sum = 0;
    for (double cost : costs) {
      sum += cost;
    }
    return sum;
  }

  /** Returns the plan of {@code FROM tables WHERE predicates}, as it is written. */
  public static Plan query(List<Table> tables, List<Predicate> predicates) {
    Plan product =
        tables.stream()
            .<Plan>map(Plan.Scan::new)
            .reduce((left, right) -> new Plan.Join(left, right, Condition.TRUE))
            .orElseThrow();
    return new Plan.Filter(product, new Condition(predicates));
  }
}
