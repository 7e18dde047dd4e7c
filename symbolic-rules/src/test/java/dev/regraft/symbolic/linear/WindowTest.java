package dev.regraft.symbolic.linear;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The work at the top of a large graph does not grow with what lies below. */
class WindowTest {
  /** Each level uses the one before twice, so as a tree the last is beyond all reach. */
  private static List<UOp> levels(int count) {
    List<UOp> levels = new ArrayList<>(List.of(UOp.variable("x", 0, 999)));
    for (int i = 0; i < count; i++) {
      levels.add(levels.get(i).div(3).add(levels.get(i).mod(7)));
    }
    return levels;
  }

  private final List<UOp> levels = levels(2000);
  private final Window window = Window.of(levels.get(2000));
  private final List<UOp> offered = new ArrayList<>();
  private final Rewriter<UOp, Object> rules =
      Rewriter.of(
          PatternMatcher.of(
              UOpIr.INSTANCE,
              "record",
              node -> {
                offered.add(node);
                return null;
              }));

  @Test
  void aGuessThatReachesBelowTheLeavesIsNotEvaluated() {
    Samples samples = new Samples(window);
    assertThat(samples.agreeWith(levels.get(2000).add(0))).isTrue();
    assertThat(samples.agreeWith(levels.get(1990))).isFalse();
  }

  @Test
  void theRulesDoNotEnterWhatLiesJustBelowTheLeaves() {
    UOp graph = levels.get(1990).neg();
    assertThat(window.contains(levels.get(1990))).isFalse();
    assertThat(window.rewrite(rules, graph)).isEqualTo(graph);
    assertThat(offered).containsExactly(graph);
  }

  @Test
  void theRulesGiveUpFarBelowThem() {
    assertThat(window.rewrite(rules, levels.get(1500).neg())).isNull();
    assertThat(offered.size()).isLessThan(3000);
  }
}
