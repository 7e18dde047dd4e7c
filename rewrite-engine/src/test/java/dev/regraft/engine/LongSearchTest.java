package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.RuleSource;
import dev.regraft.engine.spi.RuleTable;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** How searches of long lists count towards the default limits. The searches are only reported. */
final class LongSearchTest {
  /** Fires so many times, each after a search of all pairs in a list whose length is given. */
  private static Term run(int firings, IntUnaryOperator length) {
    PatternMatcher<Term, Object> search =
        PatternMatcher.of(
            new RuleTable<Term, Object>(Term.IR, 1, 0, RuleTable.ANY) {
              @Override
              public Term apply(int op, Term node, Object ctx, Match<Term> match) {
                int firing = Integer.parseInt(node.name());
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
    return graphRewrite(search, Term.of("0"));
  }

  @Test
  void aFewSearchesOfAnyLengthAreAllowed() {
    assertThat(run(20, firing -> 1_000_000).name()).isEqualTo("20");
  }

  @Test
  void aListThatDoublesIsStoppedWhileItCanStillBeSearched() {
    RewriteLimitException e =
        assertThrows(RewriteLimitException.class, () -> run(20, firing -> 2 << firing));
    assertThat(e.busiestRules().get("search")).isAtMost(16);
  }
}
