package dev.regraft.integration.saturation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.integration.saturation.Expr.A;
import static dev.regraft.integration.saturation.Expr.B;
import static dev.regraft.integration.saturation.Expr.C;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.ContradictionException;
import dev.regraft.engine.Firing;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.egraph.Proof;
import dev.regraft.engine.egraph.Saturator;
import dev.regraft.engine.egraph.StopReason;
import dev.regraft.integration.saturation.Expr.Add;
import dev.regraft.integration.saturation.Expr.Const;
import dev.regraft.integration.saturation.Expr.Div;
import dev.regraft.integration.saturation.Expr.Max;
import dev.regraft.integration.saturation.Expr.Mul;
import dev.regraft.integration.saturation.Expr.Neg;
import dev.regraft.integration.saturation.Expr.Var;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class ProofTest {
  /** Checks each step on real terms, with nothing but the one rule that it names. */
  private static void replay(Expr from, Expr to, Proof<Expr> proof) {
    Expr term = from;
    for (Proof.Step<Expr> step : proof.steps()) {
      assertThat(replace(term, step.path(), step.from(), step.to())).isEqualTo(step.term());
      Expr matched = step.isReversed() ? step.to() : step.from();
      Expr result = step.isReversed() ? step.from() : step.to();
      assertWithMessage("%s", step)
          .that(NaiveEGraph.results(step.rule(), matched))
          .contains(ExprIr.INSTANCE.print(result, 100_000));
      term = step.term();
    }
    assertThat(term).isEqualTo(to);
  }

  private static Expr replace(Expr term, List<Integer> path, Expr from, Expr to) {
    if (path.isEmpty()) {
      assertThat(term).isEqualTo(from);
      return to;
    }
    List<Expr> children = new ArrayList<>(ExprIr.INSTANCE.children(term));
    children.set(
        path.get(0), replace(children.get(path.get(0)), path.subList(1, path.size()), from, to));
    return ExprIr.INSTANCE.withChildren(term, children);
  }

  @Test
  void everyStepReplays() {
    int steps = 0;
    int reversed = 0;
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      Saturator<Expr, Object> saturator =
          Saturator.of(Ring.some(random))
              .withoutBackoff()
              .maxIterations(3)
              .timeout(Duration.ofDays(1));
      Expr input = Expr.random(random, 3);
      Expr best =
          saturator
              .cost(
                  (node, children) ->
                      (node instanceof Mul ? 5 : 1)
                          + (children.length == 0 ? 0 : children[0])
                          + Arrays.stream(children).sum())
              .optimize(input);
      Expr from = seed % 2 == 0 ? input : best;
      Expr to = seed % 2 == 0 ? best : input;
      Proof<Expr> proof = saturator.prove(from, to);
      assertWithMessage("seed %s", seed).that(proof.holds()).isTrue();
      replay(from, to, proof);
      steps += proof.steps().size();
      reversed += (int) proof.steps().stream().filter(Proof.Step::isReversed).count();
    }
    assertThat(reversed).isGreaterThan(50);
    assertThat(steps - reversed).isGreaterThan(50);
  }

  @Test
  void provesTheSquareOfASum() {
    Expr square = new Mul(new Add(A, B), new Add(A, B));
    Expr expanded =
        new Add(new Add(new Mul(A, A), new Mul(new Const(2), new Mul(A, B))), new Mul(B, B));
    replay(
        square,
        expanded,
        Saturator.of(Ring.RULES).timeout(Duration.ofDays(1)).prove(square, expanded));
  }

  @Test
  void stopsAtTheUnionThatMakesThemMeet() {
    List<Firing<Expr>> firings = new ArrayList<>();
    Expr rest = Expr.sum(30);
    Proof<Expr> proof =
        Saturator.of(Ring.RULES)
            .listener(firings::add)
            .prove(new Mul(new Add(A, B), rest), new Mul(new Add(B, A), rest));
    assertThat(proof.stopReason()).isEqualTo(StopReason.PROVED);
    assertThat(proof.steps().get(0).path()).containsExactly(0);
    assertThat(firings.get(firings.size() - 1).after()).isAnyOf(new Add(A, B), new Add(B, A));
  }

  @Test
  void equalTermsNeedNoStep() {
    Proof<Expr> proof =
        Saturator.of(Ring.RULES).maxIterations(0).prove(new Neg(A), new Neg(new Var("a")));
    assertThat(proof.steps()).isEmpty();
  }

  @Test
  void tellsWhyThereIsNoProof() {
    Saturator<Expr, Object> saturator = Saturator.of(Ring.only("addCommutes", "addAssociates"));
    Proof<Expr> proof = saturator.prove(new Add(A, B), new Add(A, C));
    assertThat(proof.stopReason()).isEqualTo(StopReason.SATURATED);
    assertThat(proof.holds()).isFalse();
    assertThrows(IllegalStateException.class, proof::steps);
    assertThat(saturator.maxNodes(100).prove(Expr.sum(9), A).stopReason())
        .isEqualTo(StopReason.NODE_LIMIT);
  }

  @Test
  void aStepMayLieAtAnyDepth() {
    Expr from = new Add(A, B);
    Expr to = new Add(B, A);
    for (int i = 0; i < 30_000; i++) {
      from = new Neg(from);
      to = new Neg(to);
    }
    List<Proof.Step<Expr>> steps =
        Saturator.of(Ring.only("addCommutes")).timeout(Duration.ofDays(1)).prove(from, to).steps();
    assertThat(steps.size()).isEqualTo(1);
    assertThat(steps.get(0).path().size()).isEqualTo(30_000);
    assertThat(ExprIr.INSTANCE.equal(steps.get(0).term(), to)).isTrue();
  }

  @Test
  void refusesToListAStepForEachUseOfASharedNode() {
    Expr from = new Add(A, B);
    Expr to = new Add(B, A);
    for (int i = 0; i < 60; i++) {
      from = new Div(from, from);
      to = new Div(to, to);
    }
    Proof<Expr> proof = Saturator.of(Ring.RULES).prove(from, to);
    assertThat(proof.holds()).isTrue();
    assertThat(assertThrows(RewriteLimitException.class, proof::steps))
        .hasMessageThat()
        .contains("too many to list");
  }

  /** The second rule is right only because the first has taken zero. */
  @RuleSet(ir = Expr.class)
  @Patterns(
      """
      zeroByAny: Div(Const(0), _) ~> Const(0),
      bySelf: Div(x, x) ~> Const(1),
      """)
  static final class Ordered {}

  @Test
  void namesTheRulesThatMergeDistinctLeaves() {
    Expr zero = new Add(A, new Neg(A));
    Expr input = new Mul(new Div(zero, zero), new Add(B, C));
    Saturator<Expr, Object> saturator =
        Saturator.of(
                Ring.only("cancels", "addCommutes", "mulCommutes")
                    .plus(ProofTest_OrderedMatcher.INSTANCE))
            .distinct(Const.class::isInstance);
    for (Saturator<Expr, Object> each : List.of(saturator, saturator.maxIterations(2))) {
      ContradictionException thrown =
          assertThrows(ContradictionException.class, () -> each.optimize(input));
      assertThat(thrown.rules()).containsExactly("cancels", "bySelf", "zeroByAny");
      assertThat(thrown).hasMessageThat().contains("Div(Const(0), Const(0)) ~> Const(0)");
    }
    assertThrows(
        ContradictionException.class,
        () ->
            saturator.prove(
                new Max(List.of(input, new Const(0))), new Max(List.of(input, new Const(1)))));
    assertThat(saturator.optimize(new Div(A, A))).isEqualTo(new Const(1));
  }
}
