package dev.regraft.integration.scopes;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.testkit.RewriteAssert.assertRewrite;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.testkit.CheckReport;
import dev.regraft.engine.testkit.Counterexample;
import dev.regraft.engine.testkit.Environment;
import dev.regraft.engine.testkit.RuleChecker;
import dev.regraft.integration.scopes.Term.Add;
import dev.regraft.integration.scopes.Term.Const;
import dev.regraft.integration.scopes.Term.If;
import dev.regraft.integration.scopes.Term.Let;
import dev.regraft.integration.scopes.Term.Var;
import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The test kit on passes with scope rules. */
final class CheckedScopesTest {
  @RuleSet(ir = Term.class, context = Env.class)
  @Patterns(
      """
      bind: scope Let(name, value, ^) ~> ctx.bindConstant(name, value),
      zero: scope If(Var(name), _, ^) ~> ctx.bind(name, Const(0)),
      lookUp: Var(name) => ctx.lookUp(name),
      drop: Let(_, Const(_), body) ~> body,
      fold: Add(Const(a), Const(b)) ~> Const(a + b),
      """)
  static final class Right {}

  @RuleSet(ir = Term.class, context = Env.class)
  @Patterns(
      """
      wrongBranch: scope If(Var(name), ^, _) ~> ctx.bind(name, Const(0)),
      captures: scope Let(name, value @ Var(other), ^) if other.compareTo(name) > 0
          ~> ctx.bind(name, value),
      neverHides: scope Let(_, !Const(_), ^) ~> ctx,
      """)
  static final class Wrong {}

  private static long evaluate(Term term, ToLongFunction<String> names) {
    if (term instanceof Const constant) {
      return constant.value();
    } else if (term instanceof Var variable) {
      return names.applyAsLong(variable.name());
    } else if (term instanceof Add add) {
      return evaluate(add.left(), names) + evaluate(add.right(), names);
    } else if (term instanceof If it) {
      return evaluate(evaluate(it.test(), names) != 0 ? it.then() : it.otherwise(), names);
    }
    Let let = (Let) term;
    long value = evaluate(let.value(), names);
    return evaluate(let.body(), name -> name.equals(let.name()) ? value : names.applyAsLong(name));
  }

  private static CheckReport<Term> check(PatternMatcher<Term, Env> rules) {
    return RuleChecker.of(
            rules,
            (Term term, Environment values) -> evaluate(term, values::longOf),
            List.of(new Var("x"), new Var("y"), new Const(1)))
        .context(() -> Env.EMPTY)
        .seed(Long.getLong("checker.seed", 1))
        .run();
  }

  @Test
  void rulesThatNeedAScopeFireAndPass() {
    check(CheckedScopesTest_RightMatcher.INSTANCE).assertPassed();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wrongBranch", "neverHides", "captures"})
  void aWrongScopeRuleIsFoundAndShown(String rule) {
    PatternMatcher<Term, Env> wrong = CheckedScopesTest_WrongMatcher.INSTANCE;
    String[] others =
        wrong.rules().stream()
            .map(each -> each.name())
            .filter(name -> !name.equals(rule))
            .toArray(String[]::new);

    List<Counterexample<Term>> found =
        check(wrong.without(others).plus(CheckedScopesTest_RightMatcher.INSTANCE))
            .counterexamples();

    assertThat(found).isNotEmpty();
    assertThat(found.get(0).kind()).isEqualTo(Counterexample.Kind.WRONG_VALUE);
    assertThat(found.get(0).toString()).contains("with contexts from " + rule);
  }

  @Test
  void aRuleThatDropsABinderWhichNothingHasInlinedIsFound() {
    CheckReport<Term> report = check(CheckedScopesTest_RightMatcher.INSTANCE.without("bind"));

    assertThat(report.counterexamples().stream().map(found -> found.rule().name()).toList())
        .contains("drop");
  }

  @Test
  void assertionsKnowScopeRules() {
    assertRewrite(
            CheckedScopesTest_RightMatcher.INSTANCE,
            new Let("x", new Const(1), new Var("x")),
            Env.EMPTY)
        .gives(new Const(1))
        .fires("bind")
        .doesNotFire("zero");
  }

  @Test
  void anExplanationSaysWhichContextItTook() {
    Term hidden = new Let("x", new Var("y"), new Var("x"));
    var assertion = assertRewrite(CheckedScopesTest_RightMatcher.INSTANCE, hidden, Env.CLOSED);

    assertThat(assertThrows(AssertionError.class, () -> assertion.fires("lookUp")))
        .hasMessageThat()
        .contains("in the context of the root");
  }
}
