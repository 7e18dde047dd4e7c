package dev.regraft.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class RowTest {
  private final Row row = Row.of("list/30", "work", "ns", round -> 20 + 2 * round);

  @Test
  void givesMeansWithTheirDeviations() {
    assertThat(row.timeBeside("hand", round -> 10).measure(3))
        .isEqualTo(
            "| `list/30` | work | 22.0 ± 2.0 ns | hand | 10.0 ± 0.0 | 2.20 ± 0.20 times the time |");
  }

  @Test
  void takesTheRatioWithinEachRound() {
    assertThat(row.speedUpOver("peer", round -> 2000 + 200 * round).measure(3))
        .endsWith("| 2,200 ± 200 | 100 ± 0 times as fast |");
  }

  @Test
  void oneRoundClaimsNoPrecision() {
    assertThat(row.measure(1)).isEqualTo("| `list/30` | work | 20.0 ns |  |  |  |");
  }

  @Test
  void eachNameSelectsOneRow() {
    List<Row> rows = new Rows("", "").all();
    for (Row each : rows) {
      assertThat(rows.stream().filter(other -> other.isSelectedBy(each.name())))
          .containsExactly(each);
    }
    assertThat(rows.stream().filter(other -> other.isSelectedBy("list")).map(Row::name))
        .containsExactly("list/30", "list/1000", "list/1000000");
  }
}
