package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.GraphRewrite.graphRewriteBottomUp;
import static dev.regraft.engine.GraphRewrite.graphRewriteWithBpm;
import static dev.regraft.engine.GraphRewrite.graphRewriteWithMap;
import static dev.regraft.integration.matching.Lang.add;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.integration.SmallHeap;
import dev.regraft.integration.matching.Lang.Const;
import dev.regraft.integration.matching.Lang.Neg;
import dev.regraft.integration.matching.Lang.Var;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Generated matchers on plain records, with a default stack and a heap of 512 MB. */
final class LargeGraphTest {
  @RuleSet(ir = Lang.class)
  @Patterns(
      """
      Var("a") ~> Var("b"),
      Sub(x, x) ~> Const(0),
      """)
  static final class Deep {}

  @SuppressWarnings("regraft:loop")
  @RuleSet(ir = Lang.class)
  @Patterns(
      """
      swap: Add(x, y) ~> Add(y, x),
      wrap: x @ Var(_) ~> Neg(x),
      count: Const(n) ~> Const(n + 1),
      nest: Dims([n]) ~> Neg(Neg(Dims([n + 1]))),
      """)
  static final class Endless {}

  private static final PatternMatcher<Lang, Object> DEEP = LargeGraphTest_DeepMatcher.INSTANCE;

  enum Mode {
    AFTER_CHILDREN,
    BOTTOM_UP,
    BOTH,
    WITH_MAP;

    Lang run(PatternMatcher<Lang, Object> rules, Lang root) {
      return switch (this) {
        case AFTER_CHILDREN -> graphRewrite(rules, root);
        case BOTTOM_UP -> graphRewriteBottomUp(rules, root);
        case BOTH -> graphRewriteWithBpm(rules, rules, root);
        case WITH_MAP -> graphRewriteWithMap(rules, root).root();
      };
    }
  }

  private static Lang chain(String leaf) {
    Lang node = new Var(leaf);
    for (int i = 0; i < 1_000_000; i++) {
      node = new Neg(node);
    }
    return node;
  }

  @Test
  void chainsAMillionDeepAreRewrittenAndCompared() throws Exception {
    // G1 does not move large arrays, so under it the outcome would depend on their places.
    assertThat(SmallHeap.run(LargeGraphTest.class, 512, "-XX:+UseSerialGC"))
        .containsExactlyElementsIn(Collections.nCopies(Mode.values().length, "Const(0)"));
  }

  public static void main(String[] args) {
    for (Mode mode : Mode.values()) {
      Lang difference = RandomNodes.binary("Sub", chain("a"), chain("b"));
      System.out.println(LangIr.INSTANCE.print(mode.run(DEEP, difference)));
    }
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void equalDiamondsAreComparedWithoutUnfoldingThem(Mode mode) {
    Lang left = new Var("a");
    Lang right = new Var("b");
    for (int i = 0; i < 200; i++) {
      left = add(left, left);
      right = add(right, right);
    }
    assertThat(LangIr.INSTANCE.print(mode.run(DEEP, RandomNodes.binary("Sub", left, right))))
        .isEqualTo("Const(0)");
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void cyclesEndAsLoops(Mode mode) {
    PatternMatcher<Lang, Object> rules = LargeGraphTest_EndlessMatcher.INSTANCE;
    RewriteLoopException swap =
        assertThrows(
            RewriteLoopException.class, () -> mode.run(rules, add(Lang.Flag.ON, Lang.Flag.OFF)));
    assertThat(swap.rules()).containsExactly("swap", "swap");
    assertThat(swap).hasMessageThat().contains("Add(Off, On)");
    assertThat(
            assertThrows(RewriteLoopException.class, () -> mode.run(rules, new Var("x"))).rules())
        .containsExactly("wrap");
    Lang alike = add(Lang.Flag.ON, Lang.Flag.ON);
    assertThat(mode.run(rules, alike)).isSameInstanceAs(alike);
  }

  @ParameterizedTest
  @EnumSource(names = {"AFTER_CHILDREN", "BOTTOM_UP"})
  void endlessGrowthEndsAtTheLimit(Mode mode) {
    PatternMatcher<Lang, Object> rules = LargeGraphTest_EndlessMatcher.INSTANCE;
    assertThat(
            assertThrows(RewriteLimitException.class, () -> mode.run(rules, new Const(0)))
                .busiestRules())
        .containsKey("count");
    assertThat(
            assertThrows(
                    RewriteLimitException.class, () -> mode.run(rules, new Lang.Dims(List.of(0L))))
                .busiestRules())
        .containsKey("nest");
  }
}
