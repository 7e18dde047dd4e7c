package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.integration.matching.Lang.Call;
import dev.regraft.integration.matching.Lang.Const;
import dev.regraft.integration.matching.Lang.Neg;
import dev.regraft.integration.matching.Lang.Quote;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Counts the work of asking for the consumers of a widely shared node. */
final class ConsumersTest {
  @RuleSet(ir = Lang.class)
  @Patterns("Neg(c) if consumers(c).get(0) != c ~> Quote(c, consumers(c).size())")
  static final class Counting {}

  @Test
  void askingBetweenAnyTwoChangesIsLinear() {
    long few = Allocation.bytes(() -> replaceEachConsumer(2_000));
    assertThat(Allocation.bytes(() -> replaceEachConsumer(8_000))).isLessThan(6 * few);
  }

  private static void replaceEachConsumer(int count) {
    Lang shared = new Const(1);
    Lang call = new Call(Stream.<Lang>generate(() -> new Neg(shared)).limit(count).toList());
    assertThat(graphRewrite(ConsumersTest_CountingMatcher.INSTANCE, call))
        .isEqualTo(new Call(Collections.nCopies(count, new Quote(shared, count))));
  }
}
