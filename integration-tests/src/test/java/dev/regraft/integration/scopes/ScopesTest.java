package dev.regraft.integration.scopes;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.integration.scopes.Term.print;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.RuleSource;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.trace.Explanation;
import dev.regraft.engine.trace.HtmlTrace;
import dev.regraft.engine.trace.RuleStats;
import dev.regraft.integration.scopes.Term.Add;
import dev.regraft.integration.scopes.Term.Const;
import dev.regraft.integration.scopes.Term.Depth;
import dev.regraft.integration.scopes.Term.If;
import dev.regraft.integration.scopes.Term.Lambda;
import dev.regraft.integration.scopes.Term.Let;
import dev.regraft.integration.scopes.Term.Mul;
import dev.regraft.integration.scopes.Term.Neg;
import dev.regraft.integration.scopes.Term.Same;
import dev.regraft.integration.scopes.Term.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class ScopesTest {
  private static final PatternMatcher<Term, Env> INLINE = InlineMatcher.INSTANCE;
  private static final Term X = new Var("x");

  private static Term let(long value, Term body) {
    return new Let("x", new Const(value), body);
  }

  @Test
  void aSharedVariableGetsTheValueOfEachScope() {
    Term graph = new Mul(new Mul(let(1, X), let(2, X)), new Mul(X, let(3, new Lambda("x", X))));

    assertThat(print(graphRewrite(INLINE.without("drop"), graph, Env.EMPTY)))
        .isEqualTo(
            print(
                new Mul(
                    new Mul(let(1, new Const(1)), let(2, new Const(2))),
                    new Mul(X, let(3, new Lambda("x", X))))));
  }

  @Test
  void oneNodeAsValueAndAsBodyGetsBothContexts() {
    Term next = new Add(X, new Const(1));

    assertThat(graphRewrite(INLINE, let(1, new Let("x", next, next)), Env.EMPTY))
        .isEqualTo(new Const(3));
  }

  @Test
  void whatReadsNoContextIsVisitedOnceAndStaysShared() {
    Term shared = new Neg(new Add(new Const(1), new Const(2)));
    RuleStats<Term> stats = new RuleStats<>();

    Mul result =
        (Mul)
            Rewriter.of(INLINE)
                .listener(stats)
                .rewrite(new Mul(let(1, shared), let(2, shared)), Env.EMPTY);

    assertThat(result.left()).isSameInstanceAs(result.right());
    assertThat(fired(stats, "fold")).isEqualTo(1);
    assertThat(fired(stats, "bind")).isEqualTo(2);
    assertThat(stats.neverFired().stream().map(RuleInfo::name).toList())
        .containsExactly("lookUp", "scope Lambda(name, ^)");
  }

  private static long fired(RuleStats<Term> stats, String rule) {
    return stats.rows().stream()
        .filter(row -> row.rule().name().equals(rule))
        .mapToLong(RuleStats.Row::fired)
        .sum();
  }

  @Test
  void anUntouchedGraphComesBackAsItIs() {
    Term graph = new Lambda("x", new Mul(X, new Lambda("y", X)));

    assertThat(graphRewrite(INLINE, graph, Env.EMPTY)).isSameInstanceAs(graph);
  }

  @Test
  void aContextThatComesBackKeepsItsAnswers() {
    Term shared = new Neg(X);
    Term graph = new Mul(new Lambda("z", shared), new Lambda("z", shared));

    Mul result = (Mul) graphRewrite(ModelledRules.ALL, graph, Env.EMPTY);

    assertThat(result.left()).isEqualTo(new Lambda("z", new Neg(new Const(7))));
    assertThat(((Lambda) result.left()).body()).isSameInstanceAs(((Lambda) result.right()).body());
  }

  @Test
  void theMapHasTheFirstAnswerOfANode() {
    Term graph = new Mul(new Mul(X, let(1, X)), let(2, X));

    assertThat(Rewriter.of(INLINE).rewriteWithMap(graph, Env.EMPTY).becomesMap().get(X))
        .isEqualTo(new Const(1));
  }

  @PatternFunctions(ir = Term.class)
  interface Size {
    @Patterns("Neg(x) ~> 1 + of(x), _ ~> 1")
    int of(Term term);
  }

  @RuleSet(ir = Term.class, context = Integer.class, functions = Size.class)
  @Patterns(
      """
      scope Neg(operand @ ^) if of(operand) > 1 ~> ctx + 1,
      for op in [Add, Mul] { scope op(_, ^) ~> 10 * ctx },
      scope Same(Var(_), ^) ~> -1,
      Depth() ~> Const(ctx),
      Var("one") ~> Const(1),
      scope @ Lambda("scope", _) ~> scope.body(),
      """)
  static final class Counting {
    @Rule("scope If(test, ^, _)")
    static Optional<Integer> taken(Term test) {
      return test instanceof Const c ? Optional.of(100 / (int) c.value()) : Optional.empty();
    }
  }

  private static String counted(Term graph) {
    return print(graphRewrite(ScopesTest_CountingMatcher.INSTANCE, graph, 1));
  }

  @Test
  void scopeRulesTakeGuardsFunctionsForBlocksAndMethods() {
    Term depth = new Depth();

    assertThat(counted(new Neg(new Neg(new Neg(depth))))).isEqualTo("Neg(Neg(Neg(Const(3))))");
    assertThat(counted(new Add(depth, new Mul(depth, depth))))
        .isEqualTo("Add(Const(1), Mul(Const(10), Const(100)))");
    assertThat(counted(new If(new Var("one"), depth, depth)))
        .isEqualTo("If(Const(1), Const(100), Const(1))");
    assertThat(counted(new If(X, depth, X))).isEqualTo("If(Var(\"x\"), Const(1), Var(\"x\"))");
  }

  @Test
  void scopeIsStillAName() {
    assertThat(counted(new Lambda("scope", X))).isEqualTo(print(X));
  }

  @Test
  void whereAConstructorRefusesOldBesideNewTheRulesSeeTheOldNode() {
    Term one = new Var("one");

    assertThat(counted(new Same(one, one))).isEqualTo("Same(Const(1), Const(1))");
    assertThat(counted(new Same(one, new Depth()))).isEqualTo("Same(Const(1), Const(-1))");
  }

  @Test
  void aScopeRuleThatThrowsIsNamed() {
    RuleException thrown =
        assertThrows(RuleException.class, () -> counted(new If(new Const(0), X, X)));

    assertThat(thrown.ruleName()).isEqualTo("taken");
    assertThat(thrown).hasCauseThat().isInstanceOf(ArithmeticException.class);
  }

  @RuleSet(ir = Term.class, context = List.class)
  @Patterns("scope Let(name, _, ^) ~> noted(ctx, name), Neg(Neg(x)) ~> x")
  static final class Noting {
    @SuppressWarnings("unchecked")
    static List<?> noted(List<?> names, String name) {
      ((List<String>) names).add(name);
      return names;
    }
  }

  @Test
  void aNodeThatIsRebuiltDoesNotEnterItsScopeAgain() {
    Term twice = new Neg(new Neg(X));
    Term graph = new Let("a", twice, new Let("b", twice, twice));
    Rewriter<Term, List<?>> pass = Rewriter.of(ScopesTest_NotingMatcher.INSTANCE);

    for (Rewriter<Term, List<?>> each : List.of(pass, pass.mergingEqual())) {
      List<String> names = new ArrayList<>();
      assertThat(each.rewrite(graph, names)).isEqualTo(new Let("a", X, new Let("b", X, X)));
      assertThat(names).containsExactly("a", "b").inOrder();
    }
  }

  @RuleSet(ir = Term.class)
  @Patterns("Neg(x) if uses(x) == 1 ~> x")
  static final class Single {}

  @Test
  void useCountsAreRefused() {
    PatternMatcher<Term, Env> both = INLINE.plus(ScopesTest_SingleMatcher.INSTANCE);

    assertThat(assertThrows(IllegalStateException.class, () -> graphRewrite(both, X, Env.EMPTY)))
        .hasMessageThat()
        .contains("cannot be counted under scope rules");
    assertThat(graphRewrite(both.without("bind", "scope Lambda(name, ^)"), new Neg(X), Env.EMPTY))
        .isSameInstanceAs(X);
  }

  @RuleSet(ir = Term.class, context = Integer.class)
  @Patterns("scope Add(left, ^) ~> uses(left)")
  static final class CountingScope {}

  @Test
  void soAreThoseOfAScopeRuleFromAJar() {
    // This is how a matcher joins a set that was compiled before it.
    PatternMatcher<Term, Integer> joined =
        PatternMatcher.of(
            new RuleTable<Term, Integer>(TermIr.INSTANCE, 0, RuleTable.CONTEXT) {
              @Override
              public Term apply(int op, Term node, Integer ctx, Match<Term> match) {
                return null;
              }

              @Override
              public RuleSource source(int rule) {
                throw new IndexOutOfBoundsException(rule);
              }
            },
            ScopesTest_CountingScopeMatcher.INSTANCE);

    assertThat(assertThrows(IllegalStateException.class, () -> graphRewrite(joined, X, 0)))
        .hasMessageThat()
        .contains("cannot be counted under scope rules");
  }

  @Test
  void aTraceShowsEachFiringByItself() {
    HtmlTrace<Term> trace = new HtmlTrace<>();

    Rewriter.of(INLINE).listener(trace).rewrite(new Add(let(1, X), let(2, X)), Env.EMPTY);

    assertThat(trace.html()).contains("\"Const(2)\"");
    assertThat(fired(trace.stats(), "lookUp")).isEqualTo(2);
    assertThat(fired(trace.stats(), "bind")).isEqualTo(2);
  }

  @Test
  void aScopeRuleCanBeExplained() {
    PatternMatcher<Term, Env> rules = ModelledRules.ALL;
    Term closed = new Lambda("z", X);

    assertThat(Explanation.of(rules, "closed", closed, Env.EMPTY).reason())
        .isEqualTo(Explanation.Reason.FIRES);
    assertThat(Explanation.of(rules, "lambda", closed, Env.EMPTY).reason())
        .isEqualTo(Explanation.Reason.EARLIER_RULE_WINS);
    assertThat(Explanation.of(rules, "asking", new Term.App(X, X), Env.EMPTY).reason())
        .isEqualTo(Explanation.Reason.GUARD_FAILED);
    assertThat(Explanation.of(rules, "zero", new If(closed, X, X), Env.EMPTY).toString())
        .contains("at test: expected Var(name)");
  }
}
