package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.Term.IR;
import static dev.regraft.engine.Term.parse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Merging leaves a gated node alone, even if the gate tells it from its equals by identity. */
@SuppressWarnings("ReferenceEquality") // Identity is what is tested.
final class GatedMergeTest {
  private final Term gated = parse("f(a,a)");
  private final Rewriter<Term, Object> pass =
      Rewriter.of(Term.rule("a", "b")).gate(node -> node == gated).mergingEqual();

  @Test
  void aGatedNodeIsNotReplacedByAnEarlierEqual() {
    Term result = pass.rewrite(Term.of("h", parse("f(a,a)"), gated));
    assertThat(result.text()).isEqualTo("h(f(b,b),f(a,a))");
    assertThat(result.child(1) == gated).isTrue();
  }

  @Test
  void aGatedNodeDoesNotStandForALaterEqual() {
    Term result = pass.rewrite(Term.of("h", Term.of("g", gated), parse("g(f(a,a))")));
    assertThat(result.text()).isEqualTo("h(g(f(a,a)),g(f(b,b)))");
    assertThat(result.child(0).child(0) == gated).isTrue();
  }

  @Test
  void theRestIsStillMerged() {
    Term result = pass.rewrite(Term.of("h", Term.of("g", gated), Term.of("g", gated)));
    assertThat(result.child(0) == result.child(1)).isTrue();
    assertThat(IR.size(result)).isEqualTo(5);
  }

  @Test
  void aResultMayBeGated() {
    Term result =
        Rewriter.of(Term.rule("a", "b").plus(Term.rule("c", node -> node.is("c") ? gated : null)))
            .gate(node -> node == gated)
            .mergingEqual()
            .rewrite(parse("h(f(a,a),c)"));
    assertThat(result.text()).isEqualTo("h(f(b,b),f(a,a))");
  }

  @Test
  void nothingBelowTheGateIsSaidToChange() {
    RewriteResult<Term> result = pass.rewriteWithMap(Term.of("h", parse("a"), gated));
    assertThat(result.becomesMap().containsKey(gated.child(0))).isFalse();
    assertThat(result.becomesMap().size()).isEqualTo(2);
  }

  @Test
  void whatTheGateThrowsComesOutAsItIs() {
    Rewriter<Term, Object> failing =
        Rewriter.of(Term.rule("a", "b"))
            .gate(node -> node.is("b") && Integer.parseInt(node.name()) > 0)
            .mergingEqual();
    assertThrows(NumberFormatException.class, () -> failing.rewrite(parse("h(g(a))")));
  }
}
