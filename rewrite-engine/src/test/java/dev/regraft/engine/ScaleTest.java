package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Counts work on graphs that are deep, wide or heavily shared. */
final class ScaleTest {
  static Term chain(String leaf, int depth) {
    Term term = Term.of(leaf);
    for (int i = 0; i < depth; i++) {
      term = Term.of("f", term);
    }
    return term;
  }

  static Term diamond(int levels) {
    Term term = Term.of("a");
    for (int i = 0; i < levels; i++) {
      term = Term.of("h", term, term);
    }
    return term;
  }

  private int offers;

  private List<Rewriter<Term, Object>> everyMode(UnaryOperator<Term> body) {
    UnaryOperator<Term> counted =
        term -> {
          offers++;
          return body.apply(term);
        };
    return Stream.of(Term.rule("rule", counted), Term.describedRule("rule", counted))
        .flatMap(
            rules ->
                Stream.of(
                    Rewriter.of(rules),
                    Rewriter.bottomUp(rules),
                    Rewriter.<Term, Object>of(rules, rules)))
        .toList();
  }

  @Test
  void aDiamondTakesWorkLinearInItsNodes() {
    for (Rewriter<Term, Object> rewriter : everyMode(t -> t.is("a") ? Term.of("b") : null)) {
      offers = 0;
      assertThat(Term.IR.size(rewriter.rewrite(diamond(300)))).isEqualTo(301);
      assertThat(offers).isAtMost(3 * 301);
    }
  }

  @Test
  void resultsThatReuseRebuiltNodesAreNotWalkedAgain() {
    UnaryOperator<Term> rename = t -> t.is("f") ? Term.of("g", Term.of("k", t.child(0))) : null;
    for (Rewriter<Term, Object> rewriter : everyMode(rename)) {
      offers = 0;
      assertThat(Term.IR.size(rewriter.rewrite(chain("a", 5000)))).isEqualTo(10_001);
      assertThat(offers).isAtMost(10 * 5000);
    }
  }

  @Test
  void theDefaultLimitGrowsWithTheInput() {
    Term deep = chain("a", 1_200_000);
    Term result =
        GraphRewrite.graphRewriteBottomUp(
            Term.rule("unwrap", t -> t.is("f") ? t.child(0) : null), deep);
    assertThat(result.text()).isEqualTo("a");
  }
}
