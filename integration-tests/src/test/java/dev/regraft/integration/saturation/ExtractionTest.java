package dev.regraft.integration.saturation;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.integration.saturation.Expr.A;
import static dev.regraft.integration.saturation.Expr.B;
import static dev.regraft.integration.saturation.Expr.C;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.egraph.Cost;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import dev.regraft.integration.saturation.Expr.Add;
import dev.regraft.integration.saturation.Expr.Const;
import dev.regraft.integration.saturation.Expr.Div;
import dev.regraft.integration.saturation.Expr.Max;
import dev.regraft.integration.saturation.Expr.Mul;
import dev.regraft.integration.saturation.Expr.Neg;
import dev.regraft.integration.saturation.Expr.Var;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ExtractionTest {
  private static final Saturator<Expr, Object> RING =
      Saturator.of(Ring.RULES).maxIterations(4).timeout(Duration.ofDays(1));

  @Test
  void findsWhatNoGreedyPassDoes() {
    Expr input = new Add(new Add(new Mul(A, B), C), new Neg(new Mul(B, A)));
    assertThat(RING.optimize(input)).isSameInstanceAs(C);
  }

  @Test
  void aCostSeesTheRealChildren() {
    Cost<Expr> shiftsAreCheap =
        (node, children) ->
            Arrays.stream(children).sum()
                + (node instanceof Mul product && product.right().equals(new Const(2)) ? 1 : 5);
    Saturation<Expr> run =
        RING.cost(shiftsAreCheap).run(new Mul(new Add(new Const(1), new Const(1)), A));
    assertThat(run.best()).isEqualTo(new Mul(A, new Const(2)));
    assertThat(run.cost()).isEqualTo(11);
  }

  @Test
  void anInfiniteCostRulesAnOperationOut() {
    Cost<Expr> noNegation =
        (node, children) ->
            node instanceof Neg ? Double.POSITIVE_INFINITY : 1 + Arrays.stream(children).sum();
    assertThat(RING.cost(noNegation).optimize(new Div(new Neg(A), B)))
        .isEqualTo(new Div(new Mul(A, new Const(-1)), B));
  }

  @Test
  void refusesACostThatCannotBeMinimised() {
    for (Cost<Expr> cost :
        List.<Cost<Expr>>of(
            (node, children) -> -1,
            (node, children) -> Double.NaN,
            (node, children) -> children.length == 0 ? 8 : children[0] / 2)) {
      assertThat(
              assertThrows(
                  IllegalArgumentException.class, () -> RING.cost(cost).optimize(new Neg(A))))
          .hasMessageThat()
          .contains("must be at least");
    }
  }

  @Test
  void tiesPreferTheInput() {
    Expr input = new Div(new Add(new Var("a"), new Var("b")), new Add(new Var("b"), new Var("a")));
    assertThat(RING.optimize(input)).isSameInstanceAs(input);
    assertThat(RING.cost((node, children) -> 0).optimize(input)).isSameInstanceAs(input);

    Max best = (Max) RING.optimize(new Max(List.of(A, new Neg(new Neg(input)), new Add(B, A))));
    assertThat(best.operands().get(1)).isSameInstanceAs(input);
    assertThat(best.operands().get(2)).isEqualTo(new Add(B, A));
  }

  @Test
  void whatWasSharedStaysShared() {
    Expr term = new Add(A, new Const(0));
    for (int i = 0; i < 2000; i++) {
      term = new Div(term, term);
    }
    // As a tree it costs more than a double holds.
    Saturation<Expr> run = RING.run(term);
    assertThat(ExprIr.INSTANCE.size(run.best())).isEqualTo(2001);
    assertThat(run.sharedCost()).isEqualTo(2001);
  }

  @Test
  void theSharedExtractionReusesWhatIsThereAnyway() {
    Expr ab = new Mul(A, B);
    Expr ac = new Mul(A, C);
    Expr extra = new Neg(new Neg(new Var("d")));
    Saturation<Expr> run = RING.run(new Max(List.of(ab, ac, new Mul(A, new Add(B, C)), extra)));
    assertThat(ExprIr.INSTANCE.size(run.best())).isEqualTo(9);
    assertThat(run.bestShared()).isEqualTo(new Max(List.of(ab, ac, new Add(ab, ac), new Var("d"))));
    assertThat(run.sharedCost()).isEqualTo(8);
  }

  @Test
  void theSharedExtractionIsNeverWorseAndKeepsTheValue() {
    int better = 0;
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      Expr input = new Max(Stream.generate(() -> Expr.random(random, 2)).limit(5).toList());
      Saturation<Expr> run = RING.maxIterations(3).run(input);
      int shared = ExprIr.INSTANCE.size(run.bestShared());
      int others =
          Math.min(
              ExprIr.INSTANCE.size(ExprIr.INSTANCE.merge(run.best())),
              ExprIr.INSTANCE.size(ExprIr.INSTANCE.merge(input)));
      assertThat(run.sharedCost()).isEqualTo(shared);
      assertThat(shared).isAtMost(others);
      assertThat(List.of(valueOf(run.bestShared()), valueOf(run.best())))
          .containsExactly(valueOf(input), valueOf(input));
      better += shared < others ? 1 : 0;
    }
    assertThat(better).isGreaterThan(10);
  }

  /** Takes a maximum as a hash of its operands, which tells more. */
  private static long valueOf(Expr term) {
    long[] operands =
        ExprIr.INSTANCE.children(term).stream().mapToLong(ExtractionTest::valueOf).toArray();
    return switch (ExprIr.INSTANCE.operationName(term)) {
      case "Const" -> ((Const) term).value();
      case "Var" -> new Random(term.hashCode()).nextLong();
      case "Neg" -> -operands[0];
      case "Add" -> operands[0] + operands[1];
      case "Mul" -> operands[0] * operands[1];
      default -> Arrays.hashCode(operands);
    };
  }

  @RuleSet(ir = Expr.class)
  @Patterns("Add(Const(a), Const(b)) ~> Const(a + b)")
  static final class Folding {}

  @Test
  void theAnswerIsNoDearerThanTheSeedWhateverTheCostLooksAt() {
    Expr seeded = new Neg(new Mul(B, new Const(1)));
    Cost<Expr> cost =
        (node, children) ->
            Arrays.stream(children).sum()
                + (node instanceof Div || node.equals(new Neg(B)) ? 100 : 1);
    PatternMatcher<Expr, Object> lowers =
        PatternMatcher.of(ExprIr.INSTANCE, "lowers", node -> node instanceof Div ? seeded : null);
    Saturation<Expr> run =
        Saturator.of(Ring.only("mulOne"))
            .cost(cost)
            .seed(Rewriter.of(lowers))
            .run(new Div(B, new Const(-1)));
    assertThat(List.of(run.cost(), run.sharedCost())).containsExactly(4.0, 4.0);
  }

  @Test
  void aGreedyPassSeedsTheRun() {
    Expr ones = Stream.<Expr>generate(() -> new Const(1)).limit(50).reduce(Add::new).orElseThrow();
    Expr input = new Mul(new Mul(A, ones), new Const(1));
    Saturator<Expr, Object> brief = Saturator.of(Ring.only("foldAdd", "mulOne")).maxIterations(1);
    assertThat(brief.run(input).cost()).isGreaterThan(90);
    assertThat(brief.seed(Rewriter.of(ExtractionTest_FoldingMatcher.INSTANCE)).optimize(input))
        .isEqualTo(new Mul(A, new Const(50)));
  }
}
