package dev.regraft.integration.functions;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.Attempt;
import dev.regraft.engine.Firing;
import dev.regraft.engine.MissingCaseException;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.trace.Explanation;
import dev.regraft.engine.trace.Explanation.Reason;
import dev.regraft.engine.trace.RuleStats;
import dev.regraft.integration.functions.Source.Add;
import dev.regraft.integration.functions.Source.Const;
import dev.regraft.integration.functions.Source.Load;
import dev.regraft.integration.functions.Source.Mul;
import dev.regraft.integration.functions.Source.Neg;
import dev.regraft.integration.functions.Source.Sub;
import dev.regraft.integration.functions.Source.Var;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Functions in rule sets, and under the debugging tools. */
final class RunsAndToolsTest {
  private static final Source X = new Var("x");

  @PatternFunctions(ir = Source.class)
  interface Facts {
    @SuppressWarnings("regraft:missing-case")
    @Patterns(
        """
        small: Const(c) if c >= 0 && c < 256 ~> 8,
        large: Const(_) ~> 64,
        Var(_) ~> 16,
        negated: Neg(x) ~> width(x),
        sum: (Add | Mul | Sub)(a, b) ~> Math.max(width(a), width(b)),
        idle: Call([]) ~> 0,
        """)
    int width(Source e);

    @Patterns("fits: x if width(x) <= bits ~> true, _ ~> false")
    boolean fits(Source e, int bits);
  }

  @RuleSet(ir = Source.class, functions = Facts.class)
  @Patterns(
      """
      x if width(x) == 0 ~> Const(0),
      Mul(@width(8), @width(w)) ~> Const(w),
      Sub(a, b) if Facts.fits(a, 8) ~> Const(width(b)),
      """)
  static final class Narrow {
    @Rule("Add(x, Var(\"width\"))")
    static Source widthOf(Source x, Facts facts) {
      return new Const(facts.width(x));
    }
  }

  @RuleSet(ir = Source.class, include = Narrow.class)
  @Patterns("Neg(@width(64)) ~> Const(-1)")
  static final class Wider {}

  private static final Rewriter<Source, Object> PASS =
      Rewriter.of(RunsAndToolsTest_WiderMatcher.INSTANCE);

  private final RuleStats<Source> stats = new RuleStats<>();

  private RuleStats.Row row(String name) {
    return stats.rows().stream()
        .filter(row -> row.rule().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void rulesCallFunctionsInGuardsPatternsResultsAndMethods() {
    assertThat(PASS.rewrite(new Mul(new Const(1), X))).isEqualTo(new Const(16));
    assertThat(PASS.rewrite(new Sub(new Const(1), new Const(999)))).isEqualTo(new Const(64));
    assertThat(PASS.rewrite(new Add(X, new Var("width")))).isEqualTo(new Const(16));
    assertThat(PASS.rewrite(new Neg(new Const(999)))).isEqualTo(new Const(-1));
  }

  @Test
  void aGuardAtEveryNodePaysOnceANodeAndOnceARun() {
    Source chain = Source.negated(X, 5000);
    PASS.listener(stats).rewrite(chain);
    assertThat(row("negated").tried()).isEqualTo(5000);
    Rewriter.bottomUp(RunsAndToolsTest_WiderMatcher.INSTANCE).listener(stats).rewrite(chain);
    assertThat(row("negated").fired()).isEqualTo(10_000);
  }

  @Test
  void aMissedCaseNamesTheFunctionAndTheNode() {
    Source load = new Neg(new Load(X));
    for (Runnable use :
        List.<Runnable>of(
            () -> new RunsAndToolsTest_FactsImpl().width(load), () -> PASS.rewrite(load))) {
      assertThat(assertThrows(MissingCaseException.class, use::run))
          .hasMessageThat()
          .isEqualTo("no rule of Facts.width gives a value for Load(Var(\"x\"))");
    }
  }

  @Test
  void statisticsCountEachAttemptOnce() {
    new RunsAndToolsTest_FactsImpl(stats)
        .width(Source.negated(new Add(new Const(1), new Const(999)), 1000));
    assertThat(List.of(row("small").tried(), row("small").fired(), row("negated").tried()))
        .containsExactly(2L, 1L, 1000L)
        .inOrder();
    assertThat(stats.toString()).contains("idle (width(), line 6)");
  }

  @Test
  void whatAListenerThrowsComesOutAsItIs() {
    RuntimeException own = new IllegalStateException();
    RewriteListener<Source> listener =
        new RewriteListener<>() {
          @Override
          public void fired(Firing<Source> firing) {}

          @Override
          public boolean hearsAttempts() {
            return true;
          }

          @Override
          public void triedInFunction(Attempt<Source> attempt) {
            if (attempt.node() == X) {
              throw own;
            }
          }
        };
    assertThat(
            assertThrows(
                IllegalStateException.class, () -> PASS.listener(listener).rewrite(new Neg(X))))
        .isSameInstanceAs(own);
    Facts facts = new RunsAndToolsTest_FactsImpl(listener);
    assertThat(assertThrows(IllegalStateException.class, () -> facts.width(Source.negated(X, 400))))
        .isSameInstanceAs(own);
  }

  @Test
  void explainsTheRulesOfAFunction() {
    RunsAndToolsTest_FactsImpl facts = new RunsAndToolsTest_FactsImpl();
    assertThat(Explanation.ofFunction(facts, "width", "small", X).toString())
        .contains("expected Const(c), found Var(\"x\")");
    assertThat(Explanation.ofFunction(facts, "width", "small", new Const(999)).toString())
        .contains("with c = 999");
    assertThat(Explanation.ofFunction(facts, "width", "large", new Const(1)).reason())
        .isEqualTo(Reason.EARLIER_RULE_WINS);
    assertThat(Explanation.ofFunction(facts, "width", "negated", new Neg(X)).toString())
        .endsWith("gives 16");
    assertThat(Explanation.ofFunction(facts, "fits", "fits", X, 8).reason())
        .isEqualTo(Reason.GUARD_FAILED);
    assertThrows(
        IllegalArgumentException.class, () -> Explanation.ofFunction(facts, "fits", "fits", X));
    assertThrows(
        IllegalArgumentException.class, () -> Explanation.ofFunction(facts, "with", "small", X));
  }

  @Test
  void explainsARuleWithAFunctionInItsPattern() {
    Explanation why =
        Explanation.of(
            RunsAndToolsTest_NarrowMatcher.INSTANCE, "Mul(@width(8), @width(w))", new Mul(X, X));
    assertThat(why.toString()).contains("expected 8, found 16");
  }
}
