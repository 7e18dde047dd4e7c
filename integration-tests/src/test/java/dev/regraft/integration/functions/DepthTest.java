package dev.regraft.integration.functions;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleException;
import dev.regraft.integration.functions.Source.Add;
import dev.regraft.integration.functions.Source.Call;
import dev.regraft.integration.functions.Source.Const;
import dev.regraft.integration.functions.Source.Load;
import dev.regraft.integration.functions.Source.Mul;
import dev.regraft.integration.functions.Source.Neg;
import dev.regraft.integration.functions.Source.Sub;
import dev.regraft.integration.functions.Source.Var;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recursion of any depth, in work that is linear. */
final class DepthTest {
  private static final Source X = new Var("x");

  /** Counts how often rules get as far as calling it. It is one key, whatever it has counted. */
  static final class Meter {
    long ticks;

    long tick() {
      ticks++;
      return 0;
    }
  }

  @PatternFunctions(ir = Source.class)
  interface Deep {
    @Patterns("Neg(x) ~> 1 + depth(x), Mul(a, b) ~> 1 + Math.max(depth(a), depth(b)), _ ~> 0")
    int depth(Source e);

    @Patterns(
        """
        Neg(x) ~> meter.tick() + 1 + size(x, meter),
        (Add | Mul)(a, b) ~> meter.tick() + 1 + size(a, meter) + meter.tick() + size(b, meter),
        Call(xs) ~> sum([meter.tick() + size(x, meter) for x in xs]),
        _ ~> 0,
        """)
    long size(Source e, Meter meter);

    static long sum(List<Long> values) {
      return values.stream().mapToLong(Long::longValue).sum();
    }

    @Patterns(
        """
        Const(n) if n > 0 ~> 1 + countdown(Const(n - 1)),
        Add(Const(a), Const(b)) ~> countdown(Const(a)) - 2 * countdown(Const(b)),
        Sub(a, b) ~> countdown(Sub(b, a)),
        swell: Load(x) ~> countdown(Load(Neg(x))),
        _ ~> 0,
        """)
    long countdown(Source e);

    @Patterns(
        "Neg(x) ~> 1 + guarded(x), Load(x) ~> orElse(x, -1), Const(c) ~> 100 / c, Mul(x, _) ~> swallowing(x), _ ~> 0")
    long guarded(Source e);

    default long orElse(Source e, long otherwise) {
      try {
        return guarded(e);
      } catch (RuleException failure) {
        return otherwise;
      }
    }

    default long swallowing(Source e) {
      try {
        return guarded(e);
      } catch (Throwable anything) {
        return guarded(new Const(1));
      }
    }

    @Patterns("Neg(x) ~> ping(x), there: Var(_) ~> pong(e), _ ~> 0")
    int ping(Source e);

    @Patterns("back: x ~> ping(x)")
    int pong(Source e);

    @Patterns("Neg(x) ~> 1 + other.relay(x, self, other), _ ~> 0")
    int relay(Source e, Deep other, Deep self);
  }

  private final Deep deep = new DepthTest_DeepImpl();
  private final Meter meter = new Meter();

  @Test
  void aChainOfAMillion() {
    assertThat(deep.depth(Source.negated(X, 1_000_000))).isEqualTo(1_000_000);
  }

  @Test
  void aDiamondTakesLinearWork() {
    deep.size(Source.diamond(1000), meter);
    assertThat(meter.ticks).isAtMost(4 * 1000);
    assertThat(deep.depth(Source.diamond(200))).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 99, 100, 101, 198, 199, 200, 450})
  void aWideNodeWithDeepChildrenTakesLinearWorkAtAnyDepth(int above) {
    int width = 300;
    Source wide = new Call(Stream.generate(() -> Source.negated(X, 210)).limit(width).toList());
    assertThat(deep.size(Source.negated(wide, above), meter)).isEqualTo(above + 210L * width);
    // Starting the wide node again for each child would add 45,000.
    assertThat(meter.ticks).isAtMost(2 * (above + 210L * width) + 4L * width);
  }

  @Test
  void aMillionChildrenWhereTheStackEnds() {
    Source shared = Source.negated(X, 300);
    Source wide =
        new Call(Stream.<Source>generate(() -> new Neg(shared)).limit(1_000_000).toList());
    assertThat(deep.size(Source.negated(wide, 198), meter)).isEqualTo(198 + 301_000_000L);
    assertThat(meter.ticks).isAtMost(2_010_000);
  }

  @Test
  void rulesMayBuildTheNodesThatTheyAskAbout() {
    assertThat(deep.countdown(new Const(20_000))).isEqualTo(20_000);
    assertThat(deep.countdown(new Add(new Const(700), new Const(1000)))).isEqualTo(-1300);
  }

  @Test
  void anExceptionNamesTheFunctionAndTheRuleAndLeavesTheInstanceUsable() {
    Source failing = Source.negated(new Const(0), 1000);
    for (int i = 0; i < 2; i++) {
      RuleException thrown = assertThrows(RuleException.class, () -> deep.guarded(failing));
      assertThat(thrown.ruleName()).isEqualTo("Const(c)");
      assertThat(thrown).hasMessageThat().contains("of Deep.guarded threw on Const(0)");
      assertThat(thrown).hasCauseThat().isInstanceOf(ArithmeticException.class);
    }
    assertThat(deep.guarded(Source.negated(new Const(5), 1000))).isEqualTo(1020);
  }

  @Test
  void aMethodCatchesWhatItWouldInPlainRecursion() {
    Source caught = new Load(Source.negated(new Const(0), 1000));
    assertThat(deep.guarded(Source.negated(caught, 1000))).isEqualTo(999);
  }

  @Test
  void aMethodThatCatchesEverythingSpoilsNoAnswer() {
    assertThat(deep.guarded(new Mul(Source.negated(X, 1000), X))).isEqualTo(1000);
  }

  @Test
  void twoInstancesMayCallEachOther() {
    assertThat(deep.relay(Source.negated(X, 1000), new DepthTest_DeepImpl(), deep)).isEqualTo(1000);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 198, 199, 1000})
  void needingItsOwnAnswerIsALoop(int above) {
    Source root = Source.negated(X, above);
    for (int i = 0; i < 2; i++) {
      RewriteLoopException loop = assertThrows(RewriteLoopException.class, () -> deep.ping(root));
      assertThat(loop.rules()).containsExactly("there", "back").inOrder();
      assertThat(loop).hasMessageThat().contains("Deep.pong(Var(\"x\"))");
    }
  }

  @Test
  void soIsNeedingThatOfAnEqualNode() {
    RewriteLoopException loop =
        assertThrows(RewriteLoopException.class, () -> deep.countdown(new Sub(X, new Const(1))));
    assertThat(loop.rules()).containsExactly("Sub(a, b)", "Sub(a, b)");
  }

  @Test
  void endlessGrowthReachesALimit() {
    Source root = new Load(Source.negated(X, 100_000));
    RewriteLimitException limit =
        assertThrows(RewriteLimitException.class, () -> deep.countdown(root));
    // The functions that take no part in the recursion add nothing to the limit.
    assertThat(limit).hasMessageThat().contains("a depth of 2400");
    assertThat(limit.busiestRules().keySet()).containsExactly("swell");
    assertThat(deep.countdown(new Const(500))).isEqualTo(500);
  }
}
