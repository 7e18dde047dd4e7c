package dev.regraft.integration.testkit;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.testkit.RewriteAssert.assertRewrite;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.integration.testkit.Calc.Add;
import dev.regraft.integration.testkit.Calc.Const;
import dev.regraft.integration.testkit.Calc.Mul;
import dev.regraft.integration.testkit.Calc.Neg;
import dev.regraft.integration.testkit.Calc.Sub;
import dev.regraft.integration.testkit.Calc.Var;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class RewriteAssertTest {
  @RuleSet(ir = Calc.class)
  @Patterns(
      """
      addZero: Add[x, Const(0)] ~> x,
      negTwice: Neg(Neg(x)) ~> x,
      mulOne: Mul(x, Const(1)) ~> x,
      swap: Sub(x, y) ~> Sub(y, x),
      """)
  @SuppressWarnings("regraft:loop:swap")
  static final class Rules {}

  private static final PatternMatcher<Calc, Object> RULES = RewriteAssertTest_RulesMatcher.INSTANCE;
  private static final Calc X = new Var("x");
  private static final Calc INPUT = new Neg(new Add(new Neg(X), new Const(0)));

  private static String failure(Executable assertion) {
    return assertThrows(AssertionError.class, assertion).getMessage();
  }

  @Test
  void whatHoldsPasses() {
    Calc result =
        assertRewrite(RULES, INPUT).gives(X).fires("addZero").doesNotFire("mulOne").result();

    assertThat(result).isSameInstanceAs(X);
    assertRewrite(RULES, X).firesNothing();
    assertRewrite(Rewriter.of(RULES).gate(Neg.class::isInstance), INPUT).firesNothing();
    assertRewrite(
            RuleCheckerTest_BudgetedMatcher.INSTANCE, new Neg(new Neg(X)), new AtomicInteger())
        .firesNothing();
  }

  @Test
  void aFailureListsTheSteps() {
    assertThat(failure(() -> assertRewrite(RULES, INPUT).gives(new Neg(X))))
        .isEqualTo(
            """
            rewriting Neg(Add(Neg(Var("x")), Const(0)))
            expected: Neg(Var("x"))
            but got:  Var("x")
            steps:
              1. addZero: Add(Neg(Var("x")), Const(0)) ~> Neg(Var("x"))
              2. negTwice: Neg(Neg(Var("x"))) ~> Var("x")\
            """);
    assertThat(failure(() -> assertRewrite(RULES, INPUT).firesNothing())).contains("1. addZero");
    assertThat(failure(() -> assertRewrite(RULES, INPUT).doesNotFire("negTwice")))
        .contains("expected: negTwice does not fire");
  }

  @Test
  void aRuleThatDidNotFireIsExplainedWhereItCameClosest() {
    Calc input = new Neg(new Mul(X, new Const(2)));

    assertThat(failure(() -> assertRewrite(RULES, input).fires("mulOne")))
        .endsWith(
            """
            no rule fired
            mulOne does not fire on Mul(Var("x"), Const(2)):
              at right: expected Const(1), found Const(2)\
            """);
  }

  @Test
  void aLoopIsAFailureWithItsSteps() {
    assertThat(failure(() -> assertRewrite(RULES, new Sub(X, new Const(1))))).contains("2. swap");
  }

  @Test
  void aDifferenceBeyondWhatIsPrintedIsPointedOut() {
    Calc input = X;
    Calc expected = new Var("y");
    for (int i = 0; i < 50_000; i++) {
      input = new Mul(input, X);
      expected = new Mul(expected, X);
    }
    Calc deepInput = input;
    Calc deepExpected = expected;

    assertThat(failure(() -> assertRewrite(RULES, deepInput).gives(deepExpected)))
        .endsWith("the first difference: expected Var(\"y\"), but got Var(\"x\")");
  }

  @Test
  void aMisspeltNameNeverPasses() {
    assertThrows(IllegalArgumentException.class, () -> assertRewrite(RULES, X).doesNotFire("mul1"));
  }
}
