package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.GraphRewrite.graphRewriteBottomUp;
import static dev.regraft.engine.GraphRewrite.graphRewriteWithMap;
import static dev.regraft.engine.Term.parse;
import static dev.regraft.engine.Term.rule;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GraphRewriteTest {
  @Test
  void rulesSeeFinalChildrenOrOriginalOnesByMode() {
    PatternMatcher<Term, Object> rules =
        rule("f(a)", "original").plus(rule("a", "b")).plus(rule("f(b)", "final"));
    assertThat(graphRewrite(rules, parse("f(a)")).text()).isEqualTo("final");
    assertThat(graphRewriteBottomUp(rules, parse("f(a)")).text()).isEqualTo("original");
  }

  @Test
  void untouchedSubgraphsAreTheSameObjects() {
    Term root = parse("h(g(g(b)),f(a))");
    Term result = graphRewrite(rule("a", "c"), root);
    assertThat(result.child(0)).isSameInstanceAs(root.child(0));
    assertThat(root.text()).isEqualTo("h(g(g(b)),f(a))");
    assertThat(graphRewrite(rule("z", "c"), root)).isSameInstanceAs(root);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 200})
  void aNodeThatARuleUncoversStaysShared(int recursionDepth) {
    Term shared = parse("g(a)");
    PatternMatcher<Term, Object> rules =
        Term.describedRule("unwrap", t -> t.is("f") ? t.child(0) : t.is("a") ? Term.of("b") : null);
    for (Rewriter<Term, Object> rewriter : List.of(Rewriter.of(rules), Rewriter.bottomUp(rules))) {
      Term result =
          rewriter
              .recursionDepth(recursionDepth)
              .rewrite(Term.of("h", Term.of("f", shared), shared));
      assertThat(result.text()).isEqualTo("h(g(b),g(b))");
      assertThat(result.child(0)).isSameInstanceAs(result.child(1));
    }
  }

  @Test
  void withAContextEachNodeIsOfferedOnce() {
    PatternMatcher<Term, List<String>> rules =
        PatternMatcher.of(
            Term.IR,
            "dig",
            (node, seen) -> {
              seen.add(node.text());
              return node.is("a")
                  ? Term.of("b")
                  : node.is("k") ? Term.of("f", node.child(0).child(0).child(0)) : null;
            });
    List<String> seen = new ArrayList<>();
    assertThat(graphRewrite(rules, parse("k(g(g(g(g(a)))))"), seen).text()).isEqualTo("f(g(g(b)))");
    assertThat(seen).containsNoDuplicates();
  }

  @Test
  void aMissingContextIsRefused() {
    PatternMatcher<Term, List<String>> rules =
        PatternMatcher.of(Term.IR, "needy", (node, ctx) -> null);
    Exception e =
        assertThrows(IllegalStateException.class, () -> Rewriter.of(rules).rewrite(parse("a")));
    assertThat(e).hasMessageThat().contains("need a context");
  }

  @Test
  void theMapHoldsEachChangedNodeOfTheInput() {
    Term root = parse("h(f(a),b)");
    RewriteResult<Term> result = graphRewriteWithMap(rule("a", "c").plus(rule("c", "d")), root);
    assertThat(result.root().text()).isEqualTo("h(f(d),b)");
    assertThat(result.becomesMap().size()).isEqualTo(3);
    assertThat(result.becomesMap().get(root)).isSameInstanceAs(result.root());
    assertThat(result.becomesMap().get(root.child(0).child(0)).text()).isEqualTo("d");
  }

  @Test
  void gatesAddUpAndHideWhatIsBelow() {
    Rewriter<Term, Object> rewriter =
        Rewriter.of(rule("a", "b")).gate(t -> t.is("f")).gate(t -> t.is("g"));
    assertThat(rewriter.rewrite(parse("k(f(a),g(a),a)")).text()).isEqualTo("k(f(a),g(a),b)");
  }

  @Test
  void whatAGateThrowsComesOutAsItIs() {
    RuntimeException thrown = new ArithmeticException();
    Rewriter<Term, Object> rewriter =
        Rewriter.of(rule("a", "b"))
            .gate(
                t -> {
                  if (t.is("c")) {
                    throw thrown;
                  }
                  return false;
                });
    assertThat(assertThrows(RuntimeException.class, () -> rewriter.rewrite(parse("h(a,c)"))))
        .isSameInstanceAs(thrown);
  }

  @Test
  void aSinglePassTakesResultsAsTheyAre() {
    PatternMatcher<Term, Object> rules = rule("a", "f(a)").plus(rule("g(f(a))", "k(a)"));
    assertThat(Rewriter.of(rules).singlePass().rewrite(parse("g(a)")).text()).isEqualTo("k(a)");
    assertThat(Rewriter.bottomUp(rules).singlePass().rewrite(parse("g(a)")).text())
        .isEqualTo("g(f(a))");
  }

  @Test
  void mergingJoinsTheInputAndTheResults() {
    Term result = Rewriter.of(rule("c", "f(a)")).mergingEqual().rewrite(parse("k(f(a),f(a),c)"));
    assertThat(result.text()).isEqualTo("k(f(a),f(a),f(a))");
    assertThat(Term.IR.size(result)).isEqualTo(3);
  }

  @Test
  void plusKeepsTheOrderAndWithoutLeavesRulesOut() {
    PatternMatcher<Term, Object> rules = rule("a", "first").plus(rule("a", "second"));
    assertThat(graphRewrite(rules, parse("a")).text()).isEqualTo("first");
    PatternMatcher<Term, Object> fewer = rules.without("a~>first");
    assertThat(graphRewrite(fewer, parse("a")).text()).isEqualTo("second");
    assertThat(fewer.rules().stream().map(RuleInfo::name)).containsExactly("a~>second");
    assertThat(assertThrows(IllegalArgumentException.class, () -> rules.without("third")))
        .hasMessageThat()
        .contains("no rule is named [third]");
  }

  @Test
  void aListenerHearsEachFiringInOrder() {
    List<String> heard = new ArrayList<>();
    Rewriter.of(rule("b", "c"), rule("f(a)", "f(b)"))
        .listener(
            firing ->
                heard.add(
                    firing.stage() + " " + firing.before().text() + " " + firing.after().text()))
        .rewrite(parse("f(a)"));
    assertThat(heard).containsExactly("BEFORE_CHILDREN f(a) f(b)", "AFTER_CHILDREN b c").inOrder();
  }
}
