package dev.regraft.integration.testkit;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.testkit.CheckReport;
import dev.regraft.engine.testkit.Counterexample;
import dev.regraft.engine.testkit.RuleChecker;
import dev.regraft.integration.testkit.Calc.Const;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Mistakes that real compilers have made, among rules that are right. The checker gets no hints.
 */
class PlantedMistakesTest {
  @RuleSet(ir = Calc.class)
  @Patterns(
      """
      addZero: Add[x, Const(0)] ~> x,
      modNegative: Mod(x, Const(d)) if d < 0 && -d > 0 ~> Neg(Mod(x, Const(-d))),
      modNegated: Mod(x, Neg(d)) ~> Neg(Mod(x, d)),
      divOffset: Div(Sub(a, Const(2)), Const(4)) ~> Sub(Div(Add(a, Const(2)), Const(4)), Const(1)),
      shiftConstants: Shl(Shl(a, Const(b)), Const(c)) if b >= 0 && b < 32 && c >= 0 && c < 32
          ~> Shl(a, Const(b + c)),
      shiftTwice: Shl(Shl(a, b), c) ~> Shl(a, Add(b, c)),
      negTwice: Neg(Neg(x)) ~> x,
      """)
  static final class Integers {}

  @RuleSet(ir = Typed.class)
  @Patterns(
      """
      addZero: Add(x, Const(0.0)) ~> x,
      addNegativeZero: Add(x, Const(-0.0)) ~> x,
      divSelf: Div(x, x) ~> Const { value: 1.0, type: x.type() },
      mulOne: Mul[x, Const(1.0)] ~> x,
      """)
  static final class Floats {}

  private static final RuleChecker<Calc, Object> INTEGERS =
      RuleChecker.of(PlantedMistakesTest_IntegersMatcher.INSTANCE, Calc::evaluate, Calc.LEAVES);
  private static final RuleChecker<Typed, Object> FLOATS =
      RuleChecker.of(PlantedMistakesTest_FloatsMatcher.INSTANCE, Typed::evaluate, Typed.LEAVES);

  private static List<String> blamed(CheckReport<?> report) {
    return report.counterexamples().stream().map(found -> found.rule().name()).toList();
  }

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("regraft.seeds", 4));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void findsEachMistakeAndBlamesNoOtherRule(long seed) {
    assertThat(blamed(INTEGERS.seed(seed).run()))
        .containsExactly("modNegative", "modNegated", "divOffset", "shiftConstants", "shiftTwice");
    assertThat(blamed(FLOATS.seed(seed).run())).containsExactly("addZero", "divSelf");
  }

  @Test
  void reportsTheRuleTheSeedAndTheValues() {
    CheckReport<Typed> report = FLOATS.seed(7).only("addZero").run();

    assertThat(assertThrows(AssertionError.class, report::assertNoCounterexample))
        .hasMessageThat()
        .endsWith(
            """
            rule addZero at dev.regraft.integration.testkit.PlantedMistakesTest.Floats.rules\
            (PlantedMistakesTest.java:39) \
            changes the value, with seed 7
              before: Add(Var("xF64", type: F64), Const(0.0, type: F64)) = 0.0
              after:  Var("xF64", type: F64) = -0.0
              where:  xF64 = -0.0\
            """);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void shrinksToThePatternAndTheSmallestNumbers(long seed) {
    Counterexample<Calc> shift =
        RuleChecker.of(
                PlantedMistakesTest_IntegersMatcher.INSTANCE.without("shiftTwice"),
                Calc::evaluate,
                Calc.LEAVES)
            .seed(seed)
            .only("shiftConstants")
            .run()
            .counterexamples()
            .stream()
            .filter(found -> found.rule().name().equals("shiftConstants"))
            .findFirst()
            .orElseThrow();

    List<Calc> outer = CalcIr.INSTANCE.children(shift.input());
    List<Calc> inner = CalcIr.INSTANCE.children(outer.get(0));
    assertThat(CalcIr.INSTANCE.children(inner.get(0))).isEmpty();
    assertThat(((Const) inner.get(1)).value() + ((Const) outer.get(1)).value()).isEqualTo(32);
  }
}
