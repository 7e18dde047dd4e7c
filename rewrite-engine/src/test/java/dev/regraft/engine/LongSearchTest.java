package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.RuleSource;
import dev.regraft.engine.spi.RuleTable;
import java.util.Collections;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** How searches of long lists count towards the default limits. The searches are only reported. */
final class LongSearchTest {
  /** Fires so many times, each after a search of all pairs in a list whose length is given. */
  private static Term run(int firings, IntUnaryOperator length, Term... input) {
    PatternMatcher<Term, Object> search =
        PatternMatcher.of(
            new RuleTable<Term, Object>(Term.IR, 1, 0, RuleTable.ANY) {
              @Override
              public Term apply(int op, Term node, Object ctx, Match<Term> match) {
                int firing = node.is("x") ? firings : Integer.parseInt(node.name());
                if (firing == firings || !match.tries(0)) {
                  return null;
                }
                int elements = length.applyAsInt(firing);
                for (int i = 0; i < elements; i++) {
                  match.scans(elements);
                }
                return Term.of(Integer.toString(firing + 1));
              }

              @Override
              public RuleSource source(int rule) {
                return new RuleSource(new RuleInfo("search", "", "", "search"), "_");
              }
            });
    return graphRewrite(search, Term.of("0", input));
  }

  @Test
  void aFewSearchesOfAnyLengthAreAllowed() {
    assertThat(run(20, firing -> 1_000_000).name()).isEqualTo("20");
  }

  @Test
  void thePairsOfAListInTheInputMayBeSearchedAgainAndAgain() {
    Term[] list = Collections.nCopies(3000, Term.of("x")).toArray(Term[]::new);
    assertThat(run(700, firing -> list.length, list).name()).isEqualTo("700");
    assertThrows(RewriteLimitException.class, () -> run(700, firing -> list.length));
  }

  @Test
  void aListThatDoublesIsStoppedWhileItCanStillBeSearched() {
    RewriteLimitException e =
        assertThrows(RewriteLimitException.class, () -> run(20, firing -> 2 << firing));
    assertThat(e.busiestRules().get("search")).isAtMost(16);
  }
}
