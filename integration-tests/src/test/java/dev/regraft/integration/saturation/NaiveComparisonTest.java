package dev.regraft.integration.saturation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import dev.regraft.engine.egraph.StopReason;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** Holds saturation to {@link NaiveEGraph}, after each iteration. */
final class NaiveComparisonTest {
  private static final int RUNS = Integer.getInteger("saturation.runs", 120);

  private static double size(String operation, double[] children) {
    return 1 + Arrays.stream(children).sum();
  }

  /** Some operations are free, and one takes the greater of its children. */
  private static double uneven(String operation, double[] children) {
    return switch (operation) {
      case "Mul" -> 4 + 2 * children[0] + children[1];
      case "Add" -> 1 + Math.max(children[0], children[1]);
      case "Neg" -> children[0];
      default -> operation.equals("Var") ? 2 : 0;
    };
  }

  private static double costOf(Expr term, BiFunction<String, double[], Double> cost) {
    return cost.apply(
        ExprIr.INSTANCE.operationName(term),
        ExprIr.INSTANCE.children(term).stream()
            .mapToDouble(child -> costOf(child, cost))
            .toArray());
  }

  @Test
  void classesNodesAndLeastCostsAgree() {
    int grown = 0;
    for (int seed = 0; seed < RUNS; seed++) {
      Random random = new Random(seed);
      PatternMatcher<Expr, Object> rules = Ring.some(random);
      Expr input = Expr.random(random, 4);
      NaiveEGraph naive = new NaiveEGraph(rules.rules(), input);
      Saturator<Expr, Object> saturator =
          Saturator.of(rules).withoutBackoff().timeout(Duration.ofDays(1));
      for (int k = 0; k <= 5 && naive.nodes() < 150; k++) {
        if (k > 0) {
          naive.iterate();
        }
        Saturator<Expr, Object> limited = saturator.maxIterations(k);
        String place = "seed " + seed + ", iteration " + k;
        compare(place, naive, limited.run(input), NaiveComparisonTest::size);
        // The check for distinct leaves sends every match through the rule's own matcher.
        compare(
            place,
            naive,
            limited.distinct(Expr.Const.class::isInstance).run(input),
            NaiveComparisonTest::size);
        compare(
            place,
            naive,
            limited
                .cost((node, children) -> uneven(ExprIr.INSTANCE.operationName(node), children))
                .run(input),
            NaiveComparisonTest::uneven);
      }
      grown += naive.nodes() >= 100 ? 1 : 0;
    }
    assertThat(grown).isGreaterThan(RUNS / 4);
  }

  private static void compare(
      String place,
      NaiveEGraph naive,
      Saturation<Expr> run,
      BiFunction<String, double[], Double> cost) {
    double least = naive.least(cost);
    assertWithMessage(place)
        .that(List.of(run.classes(), run.nodes(), run.cost(), costOf(run.best(), cost)))
        .isEqualTo(List.of(naive.classes(), naive.nodes(), least, least));
  }

  @Test
  void theSumsOfSomeVariablesHaveOneClassForEachSubset() {
    Saturator<Expr, Object> saturator =
        Saturator.of(Ring.only("addCommutes", "addAssociates")).timeout(Duration.ofDays(1));
    for (Saturator<Expr, Object> each : List.of(saturator, saturator.withoutBackoff())) {
      Saturation<Expr> run = each.run(Expr.sum(8));
      assertThat(run.stopReason()).isEqualTo(StopReason.SATURATED);
      assertThat(run.classes()).isEqualTo(255);
      // Each variable is on the left, on the right or absent, and neither side is empty.
      assertThat(run.nodes()).isEqualTo(6561 - 2 * 256 + 1 + 8);
    }
  }
}
