package dev.regraft.integration.running;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.Firing;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.integration.running.Term.Const;
import dev.regraft.integration.running.Term.Even;
import dev.regraft.integration.running.Term.Neg;
import dev.regraft.integration.running.Term.Share;
import dev.regraft.integration.running.Term.Sort;
import dev.regraft.integration.running.Term.Succ;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class SeveralRootsTest {
  private static final Term X = new Term.Var("x");

  @RuleSet(ir = Term.class)
  @Patterns("Neg(x) ~> Succ(x)")
  static final class Plain {}

  private static final PatternMatcher<Term, Object> PLAIN = SeveralRootsTest_PlainMatcher.INSTANCE;

  @ParameterizedTest
  @EnumSource
  void whatTheRootsShareStaysShared(Mode mode) {
    Neg shared = new Neg(X);

    List<Term> answers = mode.of(PLAIN).rewriteAll(List.of(new Even(shared), X, shared, shared));

    assertThat(answers)
        .containsExactly(new Even(new Succ(X)), X, new Succ(X), new Succ(X))
        .inOrder();
    assertThat(answers.get(2)).isSameInstanceAs(((Even) answers.get(0)).n());
    assertThat(answers.get(3)).isSameInstanceAs(answers.get(2));
  }

  @PatternFunctions(ir = Term.class)
  interface Counts {
    @Patterns("x ~> uses(x)")
    int inInput(Term term);
  }

  @RuleSet(ir = Term.class, functions = Counts.class)
  @Patterns("Share(x) ~> Const(uses(x)), Sort(x) ~> Const(inInput(x))")
  static final class Counting {}

  @Test
  void usesAreCountedInAllTheGraphsAndEachRootIsOne() {
    List<Term> answers =
        Rewriter.of(SeveralRootsTest_CountingMatcher.INSTANCE)
            .rewriteAll(List.of(new Share(X), new Sort(X), new Share(X), X));

    assertThat(answers).containsExactly(new Const(4), new Const(4), new Const(2), X).inOrder();
  }

  @Test
  void equalRootsMerge() {
    List<Term> answers =
        Rewriter.of(PLAIN).mergingEqual().rewriteAll(List.of(new Neg(X), new Neg(X)));

    assertThat(answers.get(0)).isSameInstanceAs(answers.get(1));
  }

  @Test
  void fuelIsForTheWholeRun() {
    assertThat(Rewriter.of(PLAIN).stopAfter(1).rewriteAll(List.of(new Neg(X), new Neg(X))))
        .containsExactly(new Succ(X), new Neg(X))
        .inOrder();
  }

  @Test
  void aListenerHearsOneStart() {
    List<Term> started = new ArrayList<>();
    RewriteListener<Term> listener =
        new RewriteListener<>() {
          @Override
          public void fired(Firing<Term> firing) {}

          @Override
          public void started(Rewriter<Term, ?> rewriter, Term root) {
            started.add(root);
          }
        };

    Rewriter.of(PLAIN).listener(listener).rewriteAll(List.of(X, new Neg(X)));

    assertThat(started).containsExactly(X);
  }

  @Test
  void noRootsGiveNoAnswersAndANullIsRefused() {
    assertThat(Rewriter.of(PLAIN).rewriteAll(List.of())).isEmpty();
    assertThat(
            assertThrows(
                NullPointerException.class,
                () -> Rewriter.of(PLAIN).rewriteAll(Arrays.asList(X, null))))
        .hasMessageThat()
        .isEqualTo("a root is null");
  }
}
