package dev.regraft.benchmarks.query;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.examples.query.machine.Mode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class QueryBenchmarkTest {
  @ParameterizedTest
  @CsvSource({
    "mixed, STACK_MACHINE, batches",
    "boolean, STACK_MACHINE, batches",
    "boolean, FASTEST, bitmaps"
  })
  void eachSideTakesItsPathAndAgreesWithTheTreeWalker(String expression, Mode mode, String path) {
    QueryBenchmark benchmark = new QueryBenchmark();
    benchmark.expression = expression;
    benchmark.mode = mode;
    benchmark.check();
    String listing = benchmark.compile(mode).toString();
    assertThat(listing).contains(path);
    assertThat(listing).doesNotContain("FALLBACK");
  }
}
