package dev.regraft.integration.saturation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.integration.saturation.Expr.A;
import static dev.regraft.integration.saturation.Expr.B;
import static dev.regraft.integration.saturation.Expr.C;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.Topology;
import dev.regraft.engine.egraph.Proof;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import dev.regraft.integration.saturation.Expr.Add;
import dev.regraft.integration.saturation.Expr.Const;
import dev.regraft.integration.saturation.Expr.Div;
import dev.regraft.integration.saturation.Expr.Max;
import dev.regraft.integration.saturation.Expr.Mul;
import dev.regraft.integration.saturation.Expr.Neg;
import dev.regraft.integration.saturation.Expr.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What each construct of the pattern language means under saturation. */
final class PatternsTest {
  @PatternFunctions(ir = Expr.class)
  interface Facts {
    @Patterns("Const(n) ~> n > 0, Add(x, y) ~> positive(x) && positive(y), _ ~> false")
    boolean positive(Expr e);
  }

  @RuleSet(ir = Expr.class, functions = Facts.class, equalities = true)
  @Patterns(
      """
      guarded: Div(Mul(x, Const(a)), Const(b)) if b != 0 && a % b == 0 ~> Mul(x, Const(a / b)),
      picked: Div(n @ Neg(_), n) ~> Max([n]),
      orders: Mul[Neg(x), y] ~> Neg(Mul(x, y)),
      alternatives: Div(Neg(x) | Mul(x, Const(-1)) | Mul(Const(-1), x), y) ~> Neg(Div(x, y)),
      positions: Max([before.., Max(inner), after..]) ~> Max([before.., inner.., after..]),
      otherOperation: Max[x, rest..] if rest.size() == 2 ~> Div(x, Max(rest)),
      unordered: Max[Neg(x), Mul(x, _), ..] ~> x,
      negation: Div(x, Neg(!Add(_, _))) ~> x,
      extractor: Div(@zero, _) ~> Const(0),
      function: Max([x, Const(0)]) if positive(x) ~> x,
      chain: Add*[x, Neg(x), rest..] ~> Add*[rest.., Const(0)],
      """)
  static final class Constructs {
    @Extractor
    static boolean zero(Const c) {
      return c.value() == 0;
    }
  }

  /** These hide a term behind a cheaper one, and make a dear term cheap. */
  private static final PatternMatcher<Expr, Object> HELP = Ring.only("foldAdd", "addZero");

  private static PatternMatcher<Expr, Object> only(String rule) {
    return Ring.only(PatternsTest_ConstructsMatcher.INSTANCE, rule);
  }

  private static Saturator<Expr, Object> with(String rule, Map<Expr, Expr> facts) {
    return Saturator.of(
        only(rule).plus(HELP).plus(PatternMatcher.of(ExprIr.INSTANCE, "fact", facts::get)));
  }

  /** Checks that a rule leads from the input to a term, which the e-graph must then hold. */
  private static void assertReaches(String rule, Map<Expr, Expr> facts, Expr input, Expr... terms) {
    Saturator<Expr, Object> saturator = with(rule, facts);
    for (Expr term : terms) {
      Proof<Expr> proof = saturator.prove(input, term);
      assertWithMessage("%s", term).that(proof.holds()).isTrue();
      assertThat(proof.steps().stream().map(step -> step.rule().name()).toList()).contains(rule);
      // A proof takes the slow way through real terms. An ordinary run must hold the term too.
      Saturation<Expr> both = saturator.run(new Max(List.of(input, term, input, term)));
      assertThat(both.classes()).isEqualTo(saturator.run(input).classes() + 1);
    }
  }

  private static Expr max(Expr... operands) {
    return new Max(List.of(operands));
  }

  @Test
  void patternsSeeEveryENodeOfAClass() {
    Map<Expr, Expr> facts =
        Map.of(A, new Mul(C, new Const(6)), B, new Add(new Const(1), new Const(2)));
    assertReaches("guarded", facts, new Div(A, B), new Mul(C, new Const(2)));
  }

  @Test
  void aRepeatedNameIsTheSameClassAlsoWhereItStandsForAnENode() {
    assertReaches("picked", Map.of(A, new Neg(C), B, new Neg(C)), new Div(A, B), max(A));
  }

  @Test
  void everyOrderingFires() {
    assertReaches(
        "orders",
        Map.of(),
        new Mul(new Neg(A), new Neg(B)),
        new Neg(new Mul(A, new Neg(B))),
        new Neg(new Mul(B, new Neg(A))));
  }

  @Test
  void everyAlternativeFires() {
    Expr minusOne = new Const(-1);
    assertReaches(
        "alternatives",
        Map.of(A, new Neg(B), new Neg(B), new Mul(minusOne, C)),
        new Div(A, A),
        new Neg(new Div(B, A)),
        new Neg(new Div(C, A)));
  }

  @Test
  void everyPositionInAListFires() {
    Expr d = new Var("d");
    assertReaches(
        "positions",
        Map.of(A, max(C, d), B, max(d, C)),
        max(A, d, B),
        max(C, d, d, B),
        max(A, d, d, C),
        max(C, d, d, d, C));
    assertReaches(
        "otherOperation",
        Map.of(),
        max(A, B, C),
        new Div(A, max(B, C)),
        new Div(B, max(A, C)),
        new Div(C, max(A, B)));
    assertReaches("unordered", Map.of(A, new Mul(C, d), B, new Neg(C)), max(A, d, B), C);
  }

  @Test
  void whatReadsATermIsTriedAgainWhenThatGetsCheaper() {
    Expr three = new Add(new Add(new Const(1), new Const(1)), new Const(1));
    assertReaches("negation", Map.of(), new Div(A, new Neg(three)), A);
    assertReaches("extractor", Map.of(), new Div(new Add(three, new Const(-3)), A), new Const(0));
    // No e-node that the pattern picks changes here, only a term far below them.
    Map<Expr, Expr> facts = Map.of(new Mul(A, A), new Div(A, A), new Div(A, A), new Const(5));
    Expr late = new Add(new Add(new Mul(A, A), new Const(1)), new Const(1));
    PatternMatcher<Expr, Object> rules =
        only("function").plus(PatternMatcher.of(ExprIr.INSTANCE, "fact", facts::get));
    assertThat(Saturator.of(rules).optimize(max(late, new Const(0))))
        .isEqualTo(new Add(new Add(new Const(5), new Const(1)), new Const(1)));
  }

  @Test
  void aChainSeesTheCheapestTermsAndEveryPairFires() {
    Expr input =
        Stream.of(A, B, new Neg(new Add(A, new Const(0))), C, new Neg(B))
            .reduce(Add::new)
            .orElseThrow();
    assertThat(with("chain", Map.of()).optimize(input)).isEqualTo(C);
    List<Expr> results = new ArrayList<>();
    Expr twoPairs = Stream.of(A, B, new Neg(A), new Neg(B)).reduce(Add::new).orElseThrow();
    with("chain", Map.of())
        .maxIterations(1)
        .listener(firing -> results.add(firing.after()))
        .run(twoPairs);
    assertThat(results).contains(new Add(new Add(A, new Neg(A)), new Const(0)));
  }

  @RuleSet(ir = Expr.class)
  @Patterns(
      """
      Neg(Const(n)) ~> Const(-n),
      Add(Const(a), Const(b)) ~> Const(a + b),
      Max([x, y]) if rewritten(Add(x, Neg(y))) == Const(1) ~> x,
      """)
  static final class Conditional {}

  @Test
  void rewrittenIsAGreedyRunWithoutTheEqualities() {
    PatternMatcher<Expr, Object> rules =
        Ring.only("addCommutes").plus(PatternsTest_ConditionalMatcher.INSTANCE);
    assertThat(Saturator.of(rules).optimize(max(new Const(4), new Const(3))))
        .isEqualTo(new Const(4));
    assertThat(Saturator.of(rules).optimize(max(A, B))).isEqualTo(max(A, B));
    assertThat(rules.apply(max(A, B), new Object())).isNull();
  }

  record Values(Map<String, Long> byName) {}

  @RuleSet(ir = Expr.class, context = Values.class, include = Ring.class)
  @Patterns("Var(name) if ctx.byName().containsKey(name) ~> Const(ctx.byName().get(name))")
  static final class Inline {}

  @Test
  void rulesGetTheContext() {
    Saturator<Expr, Values> saturator =
        Saturator.of(PatternsTest_InlineMatcher.INSTANCE).maxIterations(3);
    Values values = new Values(Map.of("a", 1L));
    assertThat(saturator.optimize(new Mul(A, B), values)).isEqualTo(B);
    assertThat(saturator.prove(new Mul(A, B), B, values).holds()).isTrue();
    assertThrows(IllegalStateException.class, () -> saturator.optimize(A));
  }

  @RuleSet(ir = Expr.class, equalities = true)
  @Patterns(
      """
      for op in [Add, Mul] { swaps: op(Neg(x), y) <~> op(y, Neg(x)) },
      scales: Div(x, Const(n)) if n != 0 <~> Max([x, Const(n)]),
      """)
  static final class TwoWay {}

  @Test
  void aTwoWayRuleIsOneRuleWithItsGuardsOnBothSides() {
    Saturator<Expr, Object> saturator = Saturator.of(PatternsTest_TwoWayMatcher.INSTANCE);
    assertThat(PatternsTest_TwoWayMatcher.INSTANCE.rules()).hasSize(2);
    for (Expr input : List.of(new Add(new Neg(A), B), new Mul(B, new Neg(A)))) {
      assertThat(saturator.run(input).nodes()).isEqualTo(5);
    }
    assertThat(saturator.run(new Div(A, new Const(2))).nodes()).isEqualTo(4);
    assertThat(saturator.run(max(A, new Const(2))).nodes()).isEqualTo(4);
    assertThat(saturator.run(max(A, new Const(0))).nodes()).isEqualTo(3);
  }

  @Test
  void theGreedyEngineRefusesEqualities() {
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> GraphRewrite.graphRewrite(Ring.RULES, A)))
        .hasMessageThat()
        .contains("saturation.Ring are equalities");
    assertThrows(
        IllegalArgumentException.class,
        () ->
            GraphRewrite.graphRewriteBottomUp(
                PatternsTest_ConditionalMatcher.INSTANCE.plus(Ring.RULES), A));
    assertThrows(
        IllegalArgumentException.class,
        () -> Rewriter.of(PatternsTest_InlineMatcher.INSTANCE).rewrite(A, new Values(Map.of())));
    assertThat(GraphRewrite.graphRewrite(Ring.only(), A)).isEqualTo(A);
  }

  @PatternFunctions(ir = Expr.class)
  interface Sharing {
    @Patterns("x ~> uses(x) > 1")
    boolean shared(Expr e);
  }

  @RuleSet(ir = Expr.class, context = Values.class, functions = Sharing.class)
  @Patterns(
      """
      innocent: Var(name) if ctx.byName().containsKey(name) ~> Const(0),
      counts: Neg(x @ Neg(y)) if uses(x) == 1 ~> y,
      asks: Add(x, y) if shared(x) ~> y,
      matches: Mul(@shared, y) ~> y,
      opens: scope Div(_, ^) ~> ctx,
      """)
  static final class Unfit {
    @Rule("Max([x])")
    static Expr takesTopology(Expr x, Topology<Expr> graph) {
      return x;
    }

    @Rule("Max([x, _])")
    static Expr takesFunctions(Expr x, Sharing sharing) {
      return x;
    }
  }

  @Test
  void refusesByNameWhatHasNoMeaningInAnEGraph() {
    PatternMatcher<Expr, Values> rules = PatternsTest_UnfitMatcher.INSTANCE;
    String[] counting = {"counts", "asks", "matches", "takesTopology", "takesFunctions"};
    String message =
        assertThrows(IllegalArgumentException.class, () -> Saturator.of(rules)).getMessage();
    assertThat(message.lines().skip(1).map(line -> line.strip().split(" ", -1)[0]).toList())
        .containsExactlyElementsIn(counting);
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> Saturator.of(rules.without(counting))))
        .hasMessageThat()
        .contains("\n  opens");
    assertThat(
            Saturator.of(rules.without(counting).without("opens"))
                .run(A, new Values(Map.of("a", 0L)))
                .nodes())
        .isEqualTo(2);
  }

  @Test
  void aRuleThatThrowsIsNamed() {
    PatternMatcher<Expr, Object> rules =
        PatternMatcher.of(
            ExprIr.INSTANCE,
            "divides",
            node -> node instanceof Const c ? new Const(1 / c.value()) : null);
    RuleException thrown =
        assertThrows(RuleException.class, () -> Saturator.of(rules).run(new Const(2)));
    assertThat(thrown.ruleName()).isEqualTo("divides");
    assertThat(thrown).hasCauseThat().isInstanceOf(ArithmeticException.class);
  }
}
