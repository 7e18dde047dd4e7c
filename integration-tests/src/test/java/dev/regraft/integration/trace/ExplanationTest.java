package dev.regraft.integration.trace;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.integration.trace.Term.X;
import static dev.regraft.integration.trace.Term.Y;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.trace.Explanation;
import dev.regraft.engine.trace.Explanation.Reason;
import dev.regraft.integration.trace.Term.Add;
import dev.regraft.integration.trace.Term.Call;
import dev.regraft.integration.trace.Term.Const;
import dev.regraft.integration.trace.Term.Div;
import dev.regraft.integration.trace.Term.Load;
import dev.regraft.integration.trace.Term.Mul;
import dev.regraft.integration.trace.Term.Neg;
import dev.regraft.integration.trace.Term.Sub;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ExplanationTest {
  private static final Term ZERO = new Const(0);
  private static final Term ONE = new Const(1);
  private static final Term TWO = new Const(2);

  /** Returns what follows the first line. */
  private static String why(String rule, Term node, Reason reason) {
    Explanation explanation = Explanation.of(RulesMatcher.INSTANCE, rule, node);
    assertThat(explanation.reason()).isEqualTo(reason);
    assertThat(explanation.toString()).startsWith(rule + " does not fire on ");
    return explanation.toString().split("\n", 2)[1].strip();
  }

  private static String mismatch(String rule, Term node) {
    return why(rule, node, Reason.PATTERN_MISMATCH);
  }

  @Test
  void namesTheSubPatternAndWhatStoodThere() {
    assertThat(mismatch("negTwice", X)).isEqualTo("expected Neg(Neg(x)), found Var(\"x\")");
    assertThat(mismatch("negTwice", new Neg(ONE)))
        .isEqualTo("at operand: expected Neg(x), found Const(1)");
    assertThat(mismatch("subSelf", new Sub(X, Y)))
        .isEqualTo("at right: expected x, found Var(\"y\"); x is already Var(\"x\")");
    assertThat(mismatch("ungate", new Load(X, Optional.empty())))
        .isEqualTo("at gate: expected Some(Const(1)), found None");
    assertThat(mismatch("constantLast", new Mul(ONE, TWO)))
        .isEqualTo("at right: expected !Const(_), found Const(2)");
  }

  @Test
  void takesTheOrderingOrAlternativeThatCameFurthest() {
    assertThat(mismatch("addZero", new Add(ONE, X)))
        .isEqualTo("at left: expected Const(0), found Const(1)");
    assertThat(mismatch("either", new Sub(X, new Neg(Y))))
        .isEqualTo("at right.operand: expected Const(7), found Var(\"y\")");
    assertThat(mismatch("either", new Sub(X, Y)))
        .isEqualTo("at right: expected Const(7) | Neg(Const(7)), found Var(\"y\")");
  }

  @Test
  void looksIntoListsChainsAndExtractors() {
    assertThat(mismatch("first", new Call("first", List.of())))
        .isEqualTo("at args: expected [x, ..], found []; its length is 0");
    assertThat(mismatch("same", new Call("same", List.of(X, X, Y))))
        .isEqualTo("at args[2]: expected x, found Var(\"y\")");
    assertThat(mismatch("cancel", new Add(new Add(X, ONE), new Neg(Y))))
        .isEqualTo("at terms[2].operand: expected x, found Var(\"y\"); x is already Var(\"x\")");
    assertThat(mismatch("cancel", new Add(X, Y))).endsWith("; no other term matches");
    assertThat(mismatch("half", new Div(X, TWO)))
        .isEqualTo("at left: expected @scaled(x, 2), found Var(\"x\")");
    assertThat(mismatch("half", new Div(new Mul(X, ONE), TWO)))
        .isEqualTo("at left.@scaled: expected 2, found 1");
  }

  @Test
  void tellsAGuardFromABodyFromAnEqualResult() {
    assertThat(why("foldDiv", new Div(ONE, ZERO), Reason.GUARD_FAILED))
        .matches("(?s).*guard fails.*if b != 0.*with a = 1, b = 0");
    assertThat(why("log2", new Call("log2", List.of(ZERO)), Reason.DECLINED))
        .isEqualTo("the pattern matches, but the body declines\n  with n = 0");
    assertThat(why("positiveDivisor", new Div(X, TWO), Reason.UNCHANGED))
        .endsWith("the result equals the node");
  }

  @Test
  void namesTheEarlierRuleThatWins() {
    Term node = new Add(TWO, ZERO);

    assertThat(why("foldAdd", node, Reason.EARLIER_RULE_WINS))
        .contains(
            "the earlier rule addZero at dev.regraft.integration.trace.Rules.rules(Rules.java:15) wins");
    assertThat(Explanation.of(RulesMatcher.INSTANCE.without("addZero"), "foldAdd", node).toString())
        .isEqualTo("foldAdd fires on Add(Const(2), Const(0)), and gives Const(2)");
  }

  @Test
  void countsUsesInTheGivenGraph() {
    Term product = new Mul(X, TWO);
    Term node = new Neg(product);

    assertThat(Explanation.of(RulesMatcher.INSTANCE, "lastUse", node).reason())
        .isEqualTo(Reason.FIRES);
    assertThat(
            Explanation.of(RulesMatcher.INSTANCE, "lastUse", node, "", new Add(node, product))
                .reason())
        .isEqualTo(Reason.GUARD_FAILED);
  }

  @Test
  void copesWithAChainOfMoreTermsThanMemoryHolds() {
    Term sum = X;
    for (int i = 0; i < 100_000; i++) {
      sum = new Add(sum, sum);
    }

    assertThat(mismatch("cancel", sum)).contains("expected Neg(x)");
  }

  @Test
  void refusesAnUnknownName() {
    assertThrows(
        IllegalArgumentException.class, () -> Explanation.of(RulesMatcher.INSTANCE, "addzero", X));
  }
}
