package dev.regraft.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks that come before each measurement: both sides of a comparison give equal results. */
final class AgreementTest {
  @ParameterizedTest
  @ValueSource(strings = {"dag:30", "dag:1000", "tree:1000", "idle:1000", "chain:1000"})
  void theEngineAgreesWithHandWrittenCode(String graph) {
    RewriteBenchmark benchmark = new RewriteBenchmark();
    benchmark.graph = graph;
    benchmark.irs = 3;
    benchmark.check();
    new RewriteBenchmark.OtherModes().check(benchmark);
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
  void calciteAgrees() {
    HepBenchmark benchmark = new HepBenchmark();
    benchmark.graph = "tree:30";
    benchmark.check();
  }

  @Test
  void theChecksCanFail() {
    Expr x = new Expr.Var(0);
    assertThrows(AssertionError.class, () -> Agreement.requireEqual(x, new Expr.Var(1)));
    assertThrows(AssertionError.class, () -> Agreement.requireEquivalent(x, new Expr.Neg(x)));
  }

  @Test
  void graphsHaveTheStatedSize() {
    assertThat(ExprIr.INSTANCE.size(Blueprint.of("dag", 1000, 0).build())).isEqualTo(1000);
    assertThat(SymbolicBenchmark.operations("")).isGreaterThan(3000);
  }
}
