package dev.regraft.integration.running;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleException;
import dev.regraft.integration.SmallHeap;
import dev.regraft.integration.running.Term.Const;
import dev.regraft.integration.running.Term.Even;
import dev.regraft.integration.running.Term.Loop;
import dev.regraft.integration.running.Term.Naturals;
import dev.regraft.integration.running.Term.Neg;
import dev.regraft.integration.running.Term.Plus;
import dev.regraft.integration.running.Term.Real;
import dev.regraft.integration.running.Term.Share;
import dev.regraft.integration.running.Term.Succ;
import dev.regraft.integration.running.Term.Sum;
import dev.regraft.integration.running.Term.Var;
import dev.regraft.integration.running.Term.Zero;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A run that cannot finish must end, and name the rule that is at fault and no other. */
final class FailedRunTest {
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      cancel: Sum[x, Neg(x), rest..] ~> Sum(rest),
      widen: Sum(xs) if xs.size() > 0 ~> Sum([xs.., Neg(Const(xs.size()))]),
      """)
  static final class Widening {}

  @RuleSet(ir = Term.class)
  @Patterns(
      """
      fold: Neg(Const(n)) ~> Const(-n),
      huge: Real(_) => Const(allocate()),
      nest: Loop(n, _) => nested(n),
      guard: Share(x) ~> Naturals([Const(0), Neg(x)]),
      """)
  static final class Faulty {
    static long allocate() {
      return new long[Integer.MAX_VALUE - 8].length;
    }

    static Term nested(long level) {
      if (level == 0) {
        throw new IllegalStateException("at the bottom");
      }
      return graphRewrite(FAULTY, new Loop(level - 1, 0));
    }
  }

  @RuleSet(ir = Term.class, context = Object.class)
  @Patterns("spin: Var(name) if ctx != null ~> Neg(Var(name))")
  static final class Spinning {}

  @RuleSet(ir = Term.class)
  @Patterns(
      """
      same: Even(x) if rewritten(Even(x)) == True() ~> x,
      deeper: Loop(n, s) if rewritten(Loop(n + 1, s)) == True() ~> True(),
      """)
  static final class Asking {}

  @SuppressWarnings("regraft:loop")
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      count: Loop(n, s) if n > 0 ~> Loop(n - 1, s),
      wrap: Var(_) ~> Share(Even(Const(0))),
      back: Even(Const(_)) ~> variable(),
      """)
  static final class Returning {
    static final Term X = new Var("x");

    static Term variable() {
      return X;
    }
  }

  @SuppressWarnings("regraft:loop")
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      graph: Share(x) ~> Share(Plus(x, x)),
      name: Var(name) ~> Var(name + "x"),
      """)
  static final class Growing {}

  @RuleSet(ir = Term.class)
  @Patterns("hole: Even(_) ~> withHole()")
  static final class Incomplete {
    static Term withHole() {
      return new Succ(new Neg(null));
    }
  }

  private static final PatternMatcher<Term, Object> FAULTY = FailedRunTest_FaultyMatcher.INSTANCE;

  @Test
  void listSearchesCountAsWork() {
    Term sum = new Sum(List.of(new Var("x")));
    assertThat(
            assertThrows(
                    RewriteLimitException.class,
                    () -> graphRewrite(FailedRunTest_WideningMatcher.INSTANCE, sum))
                .busiestRules())
        .containsKey("widen");
  }

  @Test
  void rulesThatRepeatUntilTheLimitAreALoopEvenWithAContext() {
    assertThat(
            assertThrows(
                    RewriteLoopException.class,
                    () -> graphRewrite(FailedRunTest_SpinningMatcher.INSTANCE, new Var("x"), ""))
                .rules())
        .containsExactly("spin");
  }

  @ParameterizedTest
  @EnumSource(names = {"TOP_DOWN", "WITH_LISTENER", "BOTTOM_UP"})
  void aLoopLateInARunStillListsAllItsRules(Mode mode) {
    Term late = new Plus(new Loop(10_000, 0), Returning.X);
    RewriteLoopException e =
        assertThrows(
            RewriteLoopException.class,
            () -> mode.of(FailedRunTest_ReturningMatcher.INSTANCE).rewrite(late));
    assertThat(e.rules()).containsExactly("wrap", "back").inOrder();
  }

  @Test
  void anImpossibleAllocationIsTheFaultOfItsRule() {
    Term graph = new Plus(new Neg(new Const(1)), new Real(1));
    RuleException e = assertThrows(RuleException.class, () -> graphRewrite(FAULTY, graph));
    assertThat(e.ruleName()).isEqualTo("huge");
    assertThat(e).hasCauseThat().isInstanceOf(OutOfMemoryError.class);
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void aNullChildInTheInputIsNoFaultOfARule(Mode mode) {
    Term graph = new Plus(new Neg(new Const(1)), new Neg(null));
    assertThat(assertThrows(NullPointerException.class, () -> mode.of(FAULTY).rewrite(graph)))
        .hasMessageThat()
        .contains("null");
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void norIsItTheFaultOfARuleThatPassesItOn(Mode mode) {
    for (Term graph : List.of(new Share(null), new Share(new Succ(null)))) {
      assertThrows(NullPointerException.class, () -> mode.of(FAULTY).rewrite(graph));
    }
  }

  @ParameterizedTest
  @EnumSource(names = "MERGING", mode = EnumSource.Mode.EXCLUDE)
  void aNullChildInAResultNamesItsRule(Mode mode) {
    Rewriter<Term, Object> pass = mode.of(FailedRunTest_IncompleteMatcher.INSTANCE);
    RuleException e = assertThrows(RuleException.class, () -> pass.rewrite(new Even(new Zero())));
    assertThat(e.ruleName()).isEqualTo("hole");
  }

  @Test
  void rulesThatFillTheHeapAreNamed() throws Exception {
    assertThat(SmallHeap.run(FailedRunTest.class, 48))
        .containsAtLeast("[graph]", "[name]", "names were stopped early");
  }

  public static void main(String[] args) {
    for (Term seed : List.of(new Share(new Zero()), new Var("x"))) {
      try {
        graphRewrite(FailedRunTest_GrowingMatcher.INSTANCE, seed);
      } catch (RewriteLimitException e) {
        System.out.println(e.busiestRules().keySet());
        if (e.busiestRules().getOrDefault("name", Long.MAX_VALUE) < 100_000) {
          System.out.println("names were stopped early");
        }
      }
    }
  }

  @Test
  void anExponentialExpansionEnds() throws Exception {
    assertThat(SmallHeap.run(Doubling.class, 48)).containsExactly("[split]");
  }

  static final class Doubling {
    static Term split(Term node) {
      return node instanceof Const depth && depth.value() > 0
          ? new Plus(new Const(depth.value() - 1), new Const(depth.value() - 1))
          : null;
    }

    public static void main(String[] args) {
      try {
        graphRewrite(
            PatternMatcher.of(TermIr.INSTANCE, "split", (node, ctx) -> split(node)), new Const(60));
      } catch (RewriteLimitException e) {
        System.out.println(e.busiestRules().keySet());
      }
    }
  }

  @Test
  void nestedRunsGiveABoundedMessage() {
    RuleException e =
        assertThrows(RuleException.class, () -> graphRewrite(FAULTY, new Loop(100, 0)));
    assertThat(e).hasMessageThat().contains("at the bottom");
    assertThat(e.getMessage().length()).isLessThan(600);
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void aRefusedChildNamesTheRuleThatGaveIt(Mode mode) {
    List<Term> terms = new ArrayList<>(Collections.nCopies(100_000, new Neg(new Const(-1))));
    terms.add(new Neg(new Const(7)));
    for (Term graph : List.of(new Naturals(terms), new Share(new Const(7)))) {
      RuleException e = assertThrows(RuleException.class, () -> mode.of(FAULTY).rewrite(graph));
      assertThat(e.ruleName()).isEqualTo("fold");
      assertThat(e).hasMessageThat().contains("turned Neg(Const(7)) into Const(-7)");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"TOP_DOWN", "WITH_LISTENER", "BOTTOM_UP"})
  void aRuleThatAsksForItsOwnAnswerLoops(Mode mode) {
    RewriteLoopException e =
        assertThrows(
            RewriteLoopException.class,
            () -> mode.of(FailedRunTest_AskingMatcher.INSTANCE).rewrite(new Even(new Const(1))));
    assertThat(e.rules()).containsExactly("same");
  }

  @Test
  void askingForEverEndsAtTheLimitOrWithTheHeap() throws Exception {
    assertThat(SmallHeap.run(AskingForEver.class, 1024)).containsExactly("limit", "limit");
    assertThat(SmallHeap.run(AskingForEver.class, 48)).containsExactly("heap", "heap");
  }

  static final class AskingForEver {
    public static void main(String[] args) {
      Rewriter<Term, Object> pass = Rewriter.of(FailedRunTest_AskingMatcher.INSTANCE);
      for (Rewriter<Term, Object> each : List.of(pass, pass.maxRewrites(10))) {
        try {
          each.rewrite(new Loop(0, 0));
        } catch (RewriteLimitException e) {
          boolean namesRule = e.getMessage().contains("in a rewritten(e) of deeper");
          System.out.println(!namesRule ? e : e.getCause() == null ? "limit" : "heap");
        }
      }
    }
  }
}
