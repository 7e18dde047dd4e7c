package dev.regraft.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks that come before each measurement: both sides of a comparison give equal results. */
final class AgreementTest {
  @ParameterizedTest
  @CsvSource({
    "plain, dag",
    "plain, tree",
    "plain, idle",
    "plain, deep",
    "list, lists",
    "chain, sums",
    "context, dag",
    "factory, dag",
    "analysis, dag",
    "analysis, deep",
    "lowering, dag",
    "scopes, dag",
    "toleratingLoops, dag",
    "cancelIf, dag",
    "bottom-up, dag",
    "both-pass, dag"
  })
  void theEngineAgreesWithHandWrittenCode(String workload, String shape) {
    for (int nodes : List.of(30, 1000)) {
      new RewriteBenchmark<>(Workload.named(workload), shape, nodes, false).check();
    }
  }

  @Test
  void itAlsoAgreesWithThreeIrsLoaded() {
    new RewriteBenchmark<>(Workload.named("plain"), "dag", 30, true).check();
  }

  /** A rule that never fired would make its row an easy one. */
  @Test
  void eachAddedRuleFiresOftenOnItsGraphs() {
    assertThat(firings(WithListMatcher.INSTANCE, "splice", "lists")).isAtLeast(100);
    assertThat(firings(WithChainMatcher.INSTANCE, "cancel", "sums")).isAtLeast(100);
    assertThat(firings(WithContextMatcher.INSTANCE, "known", "dag")).isAtLeast(100);
  }

  private static int firings(
      PatternMatcher<Expr, ? super WithContext.Known> rules, String rule, String shape) {
    List<String> fired = new ArrayList<>();
    Rewriter.of(rules)
        .listener(firing -> fired.add(firing.rule().name()))
        .rewrite(Blueprint.of(shape, 10_000, 0).build(), WithContext.KNOWN);
    return Collections.frequency(fired, rule);
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 2000})
  void allFormsOfTheRandomRulesAgree(int rules) {
    MatchBenchmark benchmark = new MatchBenchmark();
    benchmark.rules = rules;
    benchmark.check();
    new JoinBenchmark().check();
  }

  @Test
  void derivedOperationsAgreeWithRecords() {
    new DerivedBenchmark(1000).check();
  }

  @Test
  void calciteAgrees() {
    new HepBenchmark(30).check();
  }

  @Test
  void theChecksCanFail() {
    Expr x = new Expr.Var(0);
    assertThrows(AssertionError.class, () -> Agreement.requireEqual(x, new Expr.Var(1)));
    assertThrows(AssertionError.class, () -> Agreement.requireEquivalent(x, new Expr.Neg(x)));
  }

  @Test
  void graphsHaveTheStatedSize() {
    for (String shape : List.of("dag", "tree", "idle", "lists", "sums")) {
      assertThat(ExprIr.INSTANCE.size(Blueprint.of(shape, 1000, 0).build())).isEqualTo(1000);
    }
    assertThat(TermIr.INSTANCE.size(Blueprint.of("dag", 1000, 0).buildTerm())).isEqualTo(1000);
    assertThat(SymbolicBenchmark.operations("")).isGreaterThan(3000);
  }

  @Test
  void longRunsGiveWhatRecursiveJavaGives() {
    for (String work : PeanoBenchmark.WORK) {
      Peano input = PeanoBenchmark.input(work, 12);
      Peano byJava = PeanoBenchmark.side("java").apply(input);
      assertThat(byJava).isNotEqualTo(input);
      for (String side : PeanoBenchmark.SIDES) {
        assertThat(PeanoBenchmark.side(side).apply(input)).isEqualTo(byJava);
      }
    }
  }
}
