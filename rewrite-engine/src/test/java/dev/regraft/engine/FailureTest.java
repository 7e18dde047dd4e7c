package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.GraphRewrite.graphRewriteBottomUp;
import static dev.regraft.engine.Term.parse;
import static dev.regraft.engine.Term.rule;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** Runs that cannot finish. The tests have a heap of 512 MB. */
final class FailureTest {
  @Test
  void aLoopOfFreshNodesListsItsRulesAndNodes() {
    PatternMatcher<Term, Object> rules =
        rule("start", "a").plus(rule("a", "f(b)")).plus(rule("b", "a"));
    RewriteLoopException e =
        assertThrows(RewriteLoopException.class, () -> graphRewrite(rules, parse("g(start)")));
    assertThat(e.rules()).containsExactly("a~>f(b)", "b~>a").inOrder();
    assertThat(e.nodes().stream().map(node -> ((Term) node).text()))
        .containsExactly("a", "f(b)", "b")
        .inOrder();
    assertThat(e).hasMessageThat().contains("by b~>a, becomes");
  }

  @Test
  void aLongCycleIsStillALoop() {
    PatternMatcher<Term, Object> count =
        rule("count", t -> Term.of(String.valueOf((Integer.parseInt(t.name()) + 1) % 50_000)));
    RewriteLoopException e =
        assertThrows(RewriteLoopException.class, () -> graphRewriteBottomUp(count, parse("0")));
    assertThat(e.rules()).hasSize(50_000);
    assertThat(e.getMessage().length()).isLessThan(3000);
  }

  @Test
  void endlessCountingNamesTheBusiestRule() {
    PatternMatcher<Term, Object> rules =
        rule("start", "0")
            .plus(rule("count", t -> Term.of(String.valueOf(Integer.parseInt(t.name()) + 1))));
    RewriteLimitException e =
        assertThrows(RewriteLimitException.class, () -> graphRewrite(rules, parse("start")));
    assertThat(e.busiestRules().keySet()).containsExactly("count", "start~>0").inOrder();
  }

  @Test
  void aLoopShowsTheRebuiltNodeThatARuleMatched() {
    PatternMatcher<Term, Object> rules =
        Term.describedRule("unwrap", t -> t.is("g") ? t.child(0) : null)
            .plus(
                Term.describedRule(
                    "push", t -> t.is("f") ? Term.of("k", Term.of("g", t.child(0))) : null))
            .plus(Term.describedRule("back", t -> t.is("k") ? Term.of("f", t.child(0)) : null));
    RewriteLoopException e =
        assertThrows(RewriteLoopException.class, () -> graphRewrite(rules, parse("f(a)")));
    assertThat(e.nodes().stream().map(node -> ((Term) node).text()))
        .containsExactly("f(a)", "k(g(a))", "k(a)")
        .inOrder();
  }

  @Test
  void growthThatExhaustsTheHeapNamesItsRule() {
    PatternMatcher<Term, Object> lengthen =
        rule("lengthen", t -> Term.of(t.name() + "'".repeat(4096)));
    RewriteLimitException e =
        assertThrows(RewriteLimitException.class, () -> graphRewrite(lengthen, parse("a")));
    assertThat(e.busiestRules()).containsKey("lengthen");
    assertThat(e).hasCauseThat().isInstanceOf(OutOfMemoryError.class);
  }

  @Test
  void endlessWideningEnds() {
    PatternMatcher<Term, Object> widen =
        rule(
            "widen",
            t ->
                t.is("k")
                    ? new Term("k", Collections.nCopies(t.children().size() + 1, t.child(0)))
                    : null);
    assertThrows(RewriteLimitException.class, () -> graphRewrite(widen, parse("k(a)")));
    assertThat(
            assertThrows(
                RewriteLimitException.class, () -> graphRewriteBottomUp(widen, parse("k(a)"))))
        .hasCauseThat()
        .isNull();
  }

  @Test
  void aGivenLimitCountsFirings() {
    Rewriter<Term, Object> rewriter = Rewriter.of(rule("a", "b").plus(rule("b", "c")));
    assertThat(rewriter.maxRewrites(4).rewrite(parse("h(a,a)")).text()).isEqualTo("h(c,c)");
    assertThat(
            assertThrows(
                RewriteLimitException.class,
                () -> rewriter.maxRewrites(3).rewrite(parse("h(a,a)"))))
        .hasMessageThat()
        .contains("over maxRewrites");
  }

  @Test
  void whatARuleThrowsHasItsNameAndABoundedNode() {
    IOException cause = new IOException("no disk");
    PatternMatcher<Term, Object> failing =
        PatternMatcher.of(
            Term.IR,
            "failing",
            (node, ctx) -> {
              if (node.is("top")) {
                throw cause;
              }
              return null;
            });
    Term root = Term.of("top", ScaleTest.diamond(200));
    RuleException e =
        assertThrows(RuleException.class, () -> graphRewrite(rule("z", "y").plus(failing), root));
    assertThat(e.ruleName()).isEqualTo("failing");
    assertThat(e).hasCauseThat().isSameInstanceAs(cause);
    assertThat(e).hasMessageThat().contains("threw on Term(\"top\", [");
    assertThat(e.getMessage().length()).isLessThan(400);
  }
}
