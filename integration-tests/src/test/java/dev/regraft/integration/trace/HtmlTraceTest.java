package dev.regraft.integration.trace;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.integration.trace.Term.X;
import static dev.regraft.integration.trace.Term.Y;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.trace.HtmlTrace;
import dev.regraft.integration.trace.Term.Neg;
import dev.regraft.integration.trace.Term.Var;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** What needs no browser. {@link BrowserTest} has the rest. */
class HtmlTraceTest {
  private static long steps(String html) {
    return html.lines().filter(line -> line.contains(",\"AFTER_CHILDREN\",")).count();
  }

  @Test
  void textCannotCloseTheScript() {
    String html = Traces.hostile().html();

    assertThat(html.split("</script>", -1)).hasLength(3);
    assertThat(html).doesNotContain("<img");
    assertThat(html).contains("/*SCRIPT*/ \\u00e9\\ud83d\\ude00");
  }

  @Test
  void refersToNothingOutsideItself() {
    assertThat(Traces.small().html()).doesNotContainMatch("(src|href)=|url\\(|@import");
  }

  @Test
  void keepsTheFirstFiringsAndCountsThemAll() {
    HtmlTrace<Term> trace = Traces.huge();
    String html = trace.html();

    assertThat(trace.stats().rows().get(0).fired()).isEqualTo(200_000);
    assertThat(steps(html)).isEqualTo(2_000);
    assertThat(html.length()).isLessThan(5_000_000);
  }

  private static String htmlOfLoop(UnaryOperator<Term> rule) {
    HtmlTrace<Term> trace = new HtmlTrace<>();
    Rewriter<Term, Object> pass =
        Rewriter.of(
                PatternMatcher.of(
                    TermIr.INSTANCE, "loops", n -> n instanceof Var ? rule.apply(n) : null))
            .listener(trace);
    assertThrows(RewriteLoopException.class, () -> pass.rewrite(new Neg(X)));
    return trace.html();
  }

  @Test
  void showsARunThatLooped() {
    assertThat(steps(htmlOfLoop(node -> node.equals(X) ? Y : X))).isEqualTo(2);
    assertThat(steps(htmlOfLoop(Neg::new))).isEqualTo(1);
  }
}
