package dev.regraft.integration.trace;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.integration.trace.Term.X;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.Firing;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.Stage;
import dev.regraft.engine.trace.RuleStats;
import dev.regraft.integration.trace.Term.Add;
import dev.regraft.integration.trace.Term.Const;
import dev.regraft.integration.trace.Term.Div;
import dev.regraft.integration.trace.Term.Neg;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListenerTest {
  private static final Rewriter<Term, Object> PASS = Rewriter.of(RulesMatcher.INSTANCE);

  /** The divisor folds to zero, and then two rules are tried in vain. */
  static final Term INPUT = new Div(new Const(6), new Add(new Const(1), new Const(-1)));

  private record Attempts(Consumer<Attempt<Term>> action) implements RewriteListener<Term> {
    @Override
    public void fired(Firing<Term> firing) {}

    @Override
    public boolean hearsAttempts() {
      return true;
    }

    @Override
    public void tried(Attempt<Term> attempt) {
      action.accept(attempt);
    }
  }

  @Test
  void aFiringHasItsRuleSourceStageAndNodes() {
    List<Firing<Term>> firings = new ArrayList<>();

    PASS.listener(firings::add).rewrite(INPUT);
    Rewriter.bottomUp(RulesMatcher.INSTANCE).listener(firings::add).rewrite(new Neg(new Neg(X)));

    assertThat(firings.stream().map(firing -> firing.rule().toString()))
        .containsExactly(
            "foldAdd at dev.regraft.integration.trace.Rules.foldAdd(Rules.java:38)",
            "negTwice at dev.regraft.integration.trace.Rules.rules(Rules.java:16)");
    assertThat(firings.stream().map(Firing::stage))
        .containsExactly(Stage.AFTER_CHILDREN, Stage.BEFORE_CHILDREN)
        .inOrder();
    assertThat(firings.get(0).before()).isSameInstanceAs(((Div) INPUT).right());
    assertThat(firings.get(0).after()).isEqualTo(new Const(0));
  }

  @Test
  void eachAttemptIsHeardWithItsOutcome() {
    List<String> heard = new ArrayList<>();

    PASS.listener(new Attempts(a -> heard.add(a.rule().name() + " " + a.outcome()))).rewrite(INPUT);

    assertThat(heard)
        .containsExactly("foldAdd FIRED", "foldDiv GUARD_FAILED", "positiveDivisor UNCHANGED")
        .inOrder();
  }

  @Test
  void noRuleIsBlamedForWhatAListenerThrows() {
    RuntimeException own = new IllegalStateException("stop");
    Rewriter<Term, Object> pass =
        PASS.listener(
            new Attempts(
                attempt -> {
                  if (attempt.outcome() == Attempt.Outcome.GUARD_FAILED) {
                    throw own;
                  }
                }));

    assertThat(assertThrows(RuntimeException.class, () -> pass.rewrite(new Neg(INPUT))))
        .isSameInstanceAs(own);
  }

  @Test
  void statisticsAddUpOverRunsAndThreads() {
    RuleStats<Term> stats = new RuleStats<>();
    Rewriter<Term, Object> pass =
        Rewriter.of(RulesMatcher.INSTANCE.without("half")).listener(stats);

    IntStream.range(0, 500).parallel().forEach(run -> pass.rewrite(INPUT));

    assertThat(stats.rows().get(0).time()).isGreaterThan(Duration.ZERO);
    assertThat(stats.neverFired().stream().map(RuleInfo::name)).containsAtLeast("foldDiv", "log2");
    assertThat(stats.neverFired().stream().map(RuleInfo::name)).containsNoneOf("foldAdd", "half");
    assertThat(stats.toString().replaceAll(" +\\d+\\.\\d{3}", " T"))
        .startsWith(
            """
                 tried      fired         ms  rule
                   500        500 T  foldAdd
                   500          0 T  foldDiv
                   500          0 T  positiveDivisor
            never fired:
              foldDiv
            """);
  }
}
