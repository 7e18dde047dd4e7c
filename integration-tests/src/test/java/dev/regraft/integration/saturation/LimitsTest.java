package dev.regraft.integration.saturation;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.integration.saturation.Expr.A;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteCancelledException;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import dev.regraft.engine.egraph.StopReason;
import dev.regraft.engine.trace.Dot;
import dev.regraft.integration.SmallHeap;
import dev.regraft.integration.saturation.Expr.Add;
import dev.regraft.integration.saturation.Expr.Const;
import dev.regraft.integration.saturation.Expr.Div;
import dev.regraft.integration.saturation.Expr.Max;
import dev.regraft.integration.saturation.Expr.Mul;
import dev.regraft.integration.saturation.Expr.Neg;
import dev.regraft.integration.saturation.Expr.Var;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class LimitsTest {
  private static final Duration NEVER = Duration.ofDays(1);
  private static final Saturator<Expr, Object> RING = Saturator.of(Ring.RULES).timeout(NEVER);

  @RuleSet(ir = Expr.class, equalities = true)
  @Patterns(
      """
      counts: Const(n) ~> Add(Const(n + 1), Const(n - 1)),
      doublesList: Max(xs) ~> Max([xs.., xs..]),
      doublesText: Var(name) if name.startsWith("long") ~> Var(name + name),
      """)
  static final class Endless {}

  @RuleSet(ir = Expr.class, equalities = true)
  @Patterns("Max([front.., x, middle.., y, back..]) ~> Max([front.., y, middle.., x, back..])")
  static final class Swaps {}

  @RuleSet(ir = Expr.class)
  @Patterns("Max[a, b, c, d, e, f, ..] if a == Const(7) ~> Max([b, c, d, e, f])")
  static final class Fruitless {}

  private static Expr list(int length) {
    return new Max(IntStream.range(0, length).<Expr>mapToObj(i -> new Var("v" + i)).toList());
  }

  @Test
  void theLimitOnNodesHoldsInsideAnIteration() {
    Expr input = new Add(new Mul(A, new Const(1)), Expr.sum(20));
    for (int limit : List.of(60, 500, 5000)) {
      Saturation<Expr> run = RING.withoutBackoff().maxNodes(limit).run(input);
      assertThat(run.stopReason()).isEqualTo(StopReason.NODE_LIMIT);
      assertThat(run.nodes()).isEqualTo(limit);
      assertThat(run.cost()).isEqualTo(limit == 60 ? 43 : 41);
    }
    assertThat(RING.maxNodes(0).optimize(input)).isSameInstanceAs(input);
  }

  @Ir
  sealed interface Note {
    record Text(Map<String, List<Optional<String>>> parts) implements Note {}
  }

  @Test
  void aTextCountsAlsoInsideContainers() {
    PatternMatcher<Note, Object> doubles =
        PatternMatcher.of(
            LimitsTest_NoteIr.INSTANCE,
            "doubles",
            note -> note(((Note.Text) note).parts().get("k").get(0).orElseThrow().repeat(2)));
    assertThat(Saturator.of(doubles).maxNodes(100).maxIterations(20).run(note("a")).stopReason())
        .isEqualTo(StopReason.NODE_LIMIT);
  }

  private static Note note(String text) {
    return new Note.Text(Map.of("k", List.of(Optional.of(text))));
  }

  @Test
  void theLimitOnIterationsGivesTheBestSoFar() {
    Expr input = new Add(new Add(new Add(new Const(1), new Const(2)), new Const(3)), new Const(4));
    Saturation<Expr> run = Saturator.of(Ring.only("foldAdd")).maxIterations(2).run(input);
    assertThat(run.stopReason()).isEqualTo(StopReason.ITERATION_LIMIT);
    assertThat(run.iterations()).isEqualTo(2);
    assertThat(run.best()).isEqualTo(new Add(new Const(6), new Const(4)));
  }

  @Test
  void theTimeoutEndsASearchInsideOneMatcher() {
    // There are 10^18 ways to match, all within one offer.
    Saturation<Expr> run =
        Saturator.of(LimitsTest_FruitlessMatcher.INSTANCE)
            .timeout(Duration.ofMillis(50))
            .run(list(1000));
    assertThat(run.stopReason()).isEqualTo(StopReason.TIME_LIMIT);
    assertThat(run.iterations()).isAtMost(1);
    assertThat(RING.timeout(Duration.ZERO).run(A).stopReason()).isEqualTo(StopReason.TIME_LIMIT);
  }

  @Test
  void cancellingThrows() {
    for (Saturator<Expr, Object> saturator :
        List.of(
            RING.withoutBackoff(),
            Saturator.of(LimitsTest_FruitlessMatcher.INSTANCE).timeout(NEVER))) {
      AtomicInteger polls = new AtomicInteger();
      assertThrows(
          RewriteCancelledException.class,
          () ->
              saturator
                  .cancelIf(() -> polls.incrementAndGet() > 50)
                  .cancelIf(() -> false)
                  .run(new Add(list(1000), Expr.sum(20))));
      assertThat(polls.get()).isEqualTo(51);
    }
  }

  @Test
  void backoffLetsTheOtherRulesFinish() {
    Expr folds = Stream.<Expr>generate(() -> new Const(2)).limit(13).reduce(Mul::new).orElseThrow();
    Expr input = new Div(Expr.sum(30), folds);
    Saturator<Expr, Object> saturator =
        Saturator.of(Ring.only("addCommutes", "addAssociates", "foldMul"))
            .maxNodes(20_000)
            .timeout(NEVER);
    assertThat(((Div) saturator.optimize(input)).right()).isEqualTo(new Const(8192));
    assertThat(((Div) saturator.withoutBackoff().optimize(input)).right())
        .isNotEqualTo(new Const(8192));
  }

  @Test
  void everyRunGoesTheSameWayWhoeverListens() {
    Saturator<Expr, Object> saturator = RING.maxNodes(3000);
    for (int seed = 0; seed < 5; seed++) {
      String first = Dot.of(saturator.run(Expr.random(new Random(seed), 5)));
      assertThat(Dot.of(saturator.listener(firing -> {}).run(Expr.random(new Random(seed), 5))))
          .isEqualTo(first);
    }
  }

  @Test
  void refusesNegativeLimits() {
    assertThrows(IllegalArgumentException.class, () -> RING.maxNodes(-1));
    assertThrows(IllegalArgumentException.class, () -> RING.maxIterations(-1));
    assertThrows(IllegalArgumentException.class, () -> RING.timeout(Duration.ofSeconds(-1)));
    assertThat(RING.timeout(Duration.ofSeconds(Long.MAX_VALUE)).optimize(A)).isEqualTo(A);
  }

  @Test
  void theDefaultsFitInASmallHeap() throws Exception {
    assertThat(SmallHeap.run(Large.class, 512, "-XX:+UseSerialGC"))
        .containsExactly(
            "NODE_LIMIT",
            "NODE_LIMIT",
            "NODE_LIMIT",
            "NODE_LIMIT",
            "NODE_LIMIT",
            "NODE_LIMIT 999999")
        .inOrder();
  }

  /** The clock is switched off, so that a slow machine gives the same outcomes. */
  static final class Large {
    public static void main(String[] args) {
      System.out.println(RING.run(new Mul(Expr.sum(12), Expr.sum(12))).stopReason());
      System.out.println(
          stop(
              "counts",
              new Max(
                  IntStream.range(0, 3000).<Expr>mapToObj(i -> new Const(i * 10_000L)).toList())));
      System.out.println(stop("doublesList", list(2)));
      System.out.println(stop("doublesText", new Var("long")));
      System.out.println(
          Saturator.of(LimitsTest_SwapsMatcher.INSTANCE)
              .timeout(NEVER)
              .run(list(1000))
              .stopReason());
      Expr deep = new Mul(A, new Const(1));
      for (int i = 1; i < 1_000_000; i++) {
        deep = i % 2 == 0 ? new Add(deep, new Var("b")) : new Div(deep, new Var("b"));
      }
      Saturation<Expr> run =
          Saturator.of(
                  Ring.only("mulOne", "addCommutes")
                      .plus(
                          PatternMatcher.of(
                              ExprIr.INSTANCE,
                              "grows",
                              node -> node instanceof Div ? new Neg(new Neg(node)) : null)))
              .timeout(NEVER)
              .maxIterations(3)
              .run(deep);
      System.out.println(run.stopReason() + " " + ExprIr.INSTANCE.size(run.best()) / 2);
    }

    private static StopReason stop(String rule, Expr input) {
      return Saturator.of(Ring.only(LimitsTest_EndlessMatcher.INSTANCE, rule))
          .timeout(NEVER)
          .run(input)
          .stopReason();
    }
  }
}
