package dev.regraft.integration.running;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.integration.running.Term.print;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.Firing;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteCancelledException;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.Rewriter;
import dev.regraft.integration.running.Term.Cons;
import dev.regraft.integration.running.Term.Const;
import dev.regraft.integration.running.Term.Even;
import dev.regraft.integration.running.Term.Less;
import dev.regraft.integration.running.Term.Neg;
import dev.regraft.integration.running.Term.Plus;
import dev.regraft.integration.running.Term.Share;
import dev.regraft.integration.running.Term.Sort;
import dev.regraft.integration.running.Term.Succ;
import dev.regraft.integration.running.Term.Sum;
import dev.regraft.integration.running.Term.Times;
import dev.regraft.integration.running.Term.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Fuel, tolerated loops and cancellation. The differential test has them on random rules. */
final class StoppingTest {
  private static final Term X = new Var("x");
  private static final Term Y = new Var("y");
  private static final Term SWAPPING = new Times(X, Y);

  @SuppressWarnings("regraft:loop")
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      fold: Plus(Const(a), Const(b)) ~> Const(a + b),
      swap: Times(a, b) ~> Times(b, a),
      leadIn: Less(a, b) ~> Times(a, b),
      wrap: s @ Share(_) ~> Neg(s),
      selfish: e @ Even(_) if rewritten(Succ(e)) == Zero() ~> True(),
      asking: Sort(x) if rewritten(Plus(x, x)) == Const(2) ~> Nil(),
      """)
  static final class Rules {}

  private static final PatternMatcher<Term, Object> RULES = StoppingTest_RulesMatcher.INSTANCE;

  private static Term sum(long a, long b) {
    return new Plus(new Const(a), new Const(b));
  }

  private static final class Loops implements RewriteListener<Term> {
    final List<RewriteLoopException> heard = new ArrayList<>();

    @Override
    public void fired(Firing<Term> firing) {}

    @Override
    public void looped(RewriteLoopException loop) {
      heard.add(loop);
    }
  }

  @ParameterizedTest
  @EnumSource
  void fuelEndsAnyLoop(Mode mode) {
    Term share = new Share(X);

    assertThat(mode.of(RULES).stopAfter(0).rewrite(SWAPPING)).isSameInstanceAs(SWAPPING);
    assertThat(mode.of(RULES).stopAfter(10_001).rewrite(SWAPPING)).isEqualTo(new Times(Y, X));
    assertThat(print(mode.of(RULES).stopAfter(2).rewrite(new Cons(share, share))))
        .isEqualTo(print(new Cons(new Neg(new Neg(share)), new Neg(new Neg(share)))));
  }

  @Test
  void aRuleDoesNotFireOnceItsOwnRequestHasUsedUpTheFuel() {
    Term sort = new Sort(new Const(1));

    assertThat(Rewriter.of(RULES).stopAfter(1).rewrite(sort)).isSameInstanceAs(sort);
    assertThat(Rewriter.of(RULES).stopAfter(2).rewrite(sort)).isEqualTo(new Term.Nil());
  }

  @Test
  void fuelIsNoWayRoundACycleInTheGraph() {
    List<Term> terms = new ArrayList<>();
    Term cyclic = new Sum(terms);
    terms.addAll(List.of(sum(1, 2), cyclic));

    for (Rewriter<Term, Object> pass :
        List.of(Rewriter.of(RULES).stopAfter(5), Rewriter.of(RULES).toleratingLoops())) {
      assertThat(assertThrows(RewriteLoopException.class, () -> pass.rewrite(cyclic)).rules())
          .isEmpty();
    }
  }

  @Test
  void negativeFuelIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> Rewriter.of(RULES).stopAfter(-1));
  }

  @ParameterizedTest
  @EnumSource
  void eachLoopStaysWhereItBeganAndTheRestIsFinished(Mode mode) {
    Term share = new Share(X);
    Term even = new Even(X);
    Term graph = new Sum(List.of(sum(1, 2), new Less(Y, X), share, even, share, sum(3, 4)));
    Loops loops = new Loops();

    Sum result = (Sum) mode.of(RULES).toleratingLoops().listener(loops).rewrite(graph);

    assertThat(result.terms())
        .containsExactly(new Const(3), new Times(Y, X), share, even, share, new Const(7))
        .inOrder();
    assertThat(result.terms().get(2)).isSameInstanceAs(share);
    assertThat(loops.heard.stream().map(RewriteLoopException::rules).toList())
        .containsExactly(List.of("swap", "swap"), List.of("wrap"), List.of("selfish"))
        .inOrder();
    assertThat(loops.heard.get(0).nodes().get(0)).isEqualTo(new Times(Y, X));
  }

  @Test
  void manyLoopsTakeAFewFiringsEach() {
    List<Term> corners =
        IntStream.range(0, 20_000).<Term>mapToObj(i -> new Times(X, new Const(i))).toList();
    Term graph = new Sum(corners);

    assertThat(Rewriter.of(RULES).toleratingLoops().maxRewrites(3 * 20_000).rewrite(graph))
        .isSameInstanceAs(graph);
  }

  @SuppressWarnings("regraft:loop")
  @RuleSet(ir = Term.class, context = AtomicInteger.class)
  @Patterns(
      """
      unroll: Share(x) if ctx.getAndDecrement() != 0 ~> Succ(Share(x)),
      climb: Even(n) if rewritten(Even(next(n))) == True() ~> True(),
      """)
  static final class Budgeted {
    /** Counts to 300 and starts again, which is deeper than requests nest on the thread's stack. */
    static Term next(Term n) {
      return new Const((((Const) n).value() + 1) % 300);
    }
  }

  private static final Rewriter<Term, AtomicInteger> BUDGETED =
      Rewriter.of(StoppingTest_BudgetedMatcher.INSTANCE).toleratingLoops();

  @Test
  void aCycleThatTheContextEndsIsNoLoop() {
    Term unrolled = BUDGETED.rewrite(new Share(X), new AtomicInteger(5_000));

    assertThat(TermIr.INSTANCE.size(unrolled)).isEqualTo(5_002);
  }

  @Test
  void oneThatItDoesNotEndIsGivenUp() {
    Term graph = new Cons(new Share(X), new Share(Y));

    assertThat(BUDGETED.rewrite(graph, new AtomicInteger(-1))).isSameInstanceAs(graph);
  }

  @Test
  void aLoopThroughManyRequestsIsUnwound() {
    Term graph = new Sum(List.of(new Even(new Const(0)), new Share(X), new Even(new Const(7))));

    assertThat(print(BUDGETED.rewrite(graph, new AtomicInteger(1))))
        .isEqualTo("Sum([Even(Const(0)), Succ(Share(Var(\"x\"))), Even(Const(7))])");
  }

  @SuppressWarnings("regraft:loop")
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      Times(a, b) ~> Less(a, a),
      Less(a, _) ~> Times(a, Zero()),
      Share(x) ~> Const(uses(x)),
      """)
  static final class Counting {}

  @Test
  void useCountsAreThoseOfTheNodeThatStays() {
    Term graph = new Cons(new Less(X, X), new Share(X));

    assertThat(Rewriter.of(StoppingTest_CountingMatcher.INSTANCE).toleratingLoops().rewrite(graph))
        .isEqualTo(new Cons(new Less(X, X), new Const(3)));
  }

  @ParameterizedTest
  @EnumSource(names = {"MERGING", "BOTTOM_UP", "BOTH_PASS"})
  void whereTheyCouldBeWrongTheyAreRefused(Mode mode) {
    Rewriter<Term, Object> pass = mode.of(StoppingTest_CountingMatcher.INSTANCE).toleratingLoops();

    assertThat(assertThrows(IllegalStateException.class, () -> pass.rewrite(X)))
        .hasMessageThat()
        .contains("cannot be counted under toleratingLoops");
  }

  @PatternFunctions(ir = Term.class)
  interface Twins {
    @Patterns("Sum([.., x, .., x, ..]) ~> true, _ ~> false")
    boolean hasTwins(Term term);
  }

  @RuleSet(ir = Term.class, functions = Twins.class)
  @Patterns("Sort(Sum([.., x, .., x, ..])) ~> x, Even(s) if hasTwins(s) ~> True()")
  static final class Searching {}

  @ParameterizedTest
  @EnumSource
  void aSearchIsCancelledFromWithin(Mode mode) {
    // Its leaves need no visit, so nearly all polls come from the search.
    Term wide = new Sum(IntStream.range(0, 5_000).<Term>mapToObj(Const::new).toList());

    for (Term graph : List.of(new Sort(wide), new Even(wide))) {
      AtomicInteger polls = new AtomicInteger();
      Rewriter<Term, Object> pass =
          mode.of(StoppingTest_SearchingMatcher.INSTANCE)
              .cancelIf(() -> polls.incrementAndGet() == 100)
              .cancelIf(() -> false);

      assertThrows(RewriteCancelledException.class, () -> pass.rewrite(graph));
      assertThat(polls.get()).isEqualTo(100);
    }
  }

  @RuleSet(ir = Term.class)
  @Patterns("Less(x, Plus*[Const(_), Const(_), Neg(x), ..]) ~> x")
  static final class SearchingChains {}

  @Test
  void soIsOneThroughAChainThatNeverGetsAsFarAsARule() {
    Term chain = IntStream.range(0, 200).<Term>mapToObj(Const::new).reduce(new Neg(Y), Plus::new);
    AtomicInteger polls = new AtomicInteger();
    Rewriter<Term, Object> pass =
        Rewriter.of(StoppingTest_SearchingChainsMatcher.INSTANCE)
            .cancelIf(() -> polls.incrementAndGet() == 5_000);

    assertThrows(RewriteCancelledException.class, () -> pass.rewrite(new Less(X, chain)));
  }

  @Test
  void aRunWithoutFiringsIsCancelledToo() {
    Rewriter<Term, Object> pass = Rewriter.of(RULES).cancelIf(() -> true);

    assertThrows(RewriteCancelledException.class, () -> pass.rewrite(new Succ(X)));
  }

  @Test
  void whatTheConditionThrowsComesOutAsItIs() {
    RuntimeException failure = new IllegalStateException();
    AtomicInteger polls = new AtomicInteger();
    Rewriter<Term, Object> pass =
        Rewriter.of(RULES)
            .cancelIf(
                () -> {
                  if (polls.incrementAndGet() > 1) {
                    throw failure;
                  }
                  return false;
                });

    assertThat(assertThrows(IllegalStateException.class, () -> pass.rewrite(sum(1, 2))))
        .isSameInstanceAs(failure);
  }
}
