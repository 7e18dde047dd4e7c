package dev.regraft.integration.running;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.integration.running.Term.print;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.integration.running.Term.Cons;
import dev.regraft.integration.running.Term.Const;
import dev.regraft.integration.running.Term.Even;
import dev.regraft.integration.running.Term.Insert;
import dev.regraft.integration.running.Term.Less;
import dev.regraft.integration.running.Term.Loop;
import dev.regraft.integration.running.Term.Neg;
import dev.regraft.integration.running.Term.Nil;
import dev.regraft.integration.running.Term.Plus;
import dev.regraft.integration.running.Term.Share;
import dev.regraft.integration.running.Term.Sort;
import dev.regraft.integration.running.Term.Sum;
import dev.regraft.integration.running.Term.Times;
import dev.regraft.integration.running.Term.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Lets, updates, comprehensions and patterns that build, with {@code rewritten}, in every mode. */
final class CombinedResultsTest {
  /** Each rule keeps the value, and together they evaluate any term. */
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      pattern doubled(x) = Plus(x, x),

      Neg(Const(n)) ~> Const(-n),
      Plus(Const(a), Const(b)) ~> Const(a + b),
      Neg(Sum(xs)) ~> Sum([Neg(x) for x in xs if rewritten(x) != Const(0)]),
      Neg(p @ Plus(a, b)) let left = rewritten(Neg(a)) ~> Plus { left, right: Neg(b), ..p },
      Sum([]) ~> Const(0),
      Sum([x, rest..]) let others = Sum([rewritten(y) for y in rest]) ~> Plus(x, others),
      Share(x) ~> @doubled(rewritten(Neg(Neg(x)))),
      Sort(Sum(xs)) ~> Sum([Const(0), xs.., same(rewritten(Neg(x))) for x in xs, Neg(Neg(x)) for x in xs]),
      Sort(x) let value = rewritten(x) ~> same(value),
      t @ Times(a, b) let zero = rewritten(Plus(a, Neg(a))) ~> Plus { left: Plus(zero, a), ..t },
      """)
  static final class Arithmetic {
    static Term same(Term term) {
      return term;
    }
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void randomTermsGetTheirValue(Mode mode) {
    Rewriter<Term, Object> rewriter = mode.of(CombinedResultsTest_ArithmeticMatcher.INSTANCE);
    Random random = new Random(0);
    for (int i = 0; i < 300; i++) {
      Term term = randomTerm(random, 4);
      assertWithMessage(print(term)).that(rewriter.rewrite(term)).isEqualTo(new Const(value(term)));
    }
  }

  private static Term randomTerm(Random random, int depth) {
    if (depth == 0) {
      return new Const(random.nextInt(3));
    }
    Term term = randomTerm(random, depth - 1);
    return switch (random.nextInt(7)) {
      case 0, 1 -> new Neg(term);
      case 2 -> new Plus(term, randomTerm(random, depth - 1));
      case 3 -> new Times(term, term);
      case 4 -> random.nextBoolean() ? new Share(term) : new Sort(term);
      default ->
          new Sum(
              Stream.generate(() -> randomTerm(random, depth - 1))
                  .limit(random.nextInt(4))
                  .toList());
    };
  }

  /** The rules give {@code Share} the meaning "twice", and {@code Times} that of a sum. */
  private static long value(Term term) {
    long children =
        TermIr.INSTANCE.children(term).stream().mapToLong(CombinedResultsTest::value).sum();
    return term instanceof Const constant
        ? constant.value()
        : term instanceof Neg ? -children : term instanceof Share ? 2 * children : children;
  }

  @RuleSet(ir = Term.class, context = AtomicLong.class)
  @Patterns(
      """
      fold: Neg(Const(n)) ~> Const(-n),
      built: Share(Sum(xs)) ~> Sum([Neg(x) for x in xs]),
      mixed: Sort(Sum(xs)) ~> Sum([xs.., Neg(x) for x in xs]),
      asked: Even(Sum(xs)) ~> Sum([rewritten(Neg(x)) for x in xs if ctx.incrementAndGet() > 0]),
      opaque: Less(Sum(xs), _) ~> same(Sum([rewritten(Neg(x)) for x in xs])),
      deeper: Cons(Loop(n, _), x) ~> n == 0 ? Even(x) : rewritten(Cons(Loop(n - 1, 0), x)),
      wide: Insert(Loop(n, _), Sum(xs)) let all = [rewritten(Neg(x)) for x in xs]
          ~> n == 0 ? Sum(all) : rewritten(Insert(Loop(n - 1, 0), Sum(all))),
      """)
  static final class Lists {
    static Term same(Term term) {
      return term;
    }
  }

  private static final PatternMatcher<Term, AtomicLong> LISTS =
      CombinedResultsTest_ListsMatcher.INSTANCE;

  private final AtomicLong steps = new AtomicLong();

  /** The lengths lie around the most new nodes that a result can describe, and far beyond. */
  @ParameterizedTest
  @EnumSource(Mode.class)
  void everyElementOfAListIsRewritten(Mode mode) {
    Rewriter<Term, AtomicLong> rewriter = mode.of(LISTS);
    for (int length : new int[] {0, 3, 255, 256, 257, 258, 20_000}) {
      Sum input = multiples(1, length);
      Sum negated = multiples(-1, length);
      Sum both = new Sum(Stream.concat(input.terms().stream(), negated.terms().stream()).toList());

      assertThat(rewriter.rewrite(new Share(input), steps)).isEqualTo(negated);
      assertThat(rewriter.rewrite(new Sort(input), steps)).isEqualTo(both);
      assertThat(rewriter.rewrite(new Even(input), steps)).isEqualTo(negated);
      assertThat(rewriter.rewrite(new Less(input, new Nil()), steps)).isEqualTo(negated);
    }
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void aLongListOfQuestionsTakesLinearWorkAtAnyDepth(Mode mode) {
    int length = 3_000;
    int depth = 100;
    Rewriter<Term, AtomicLong> once = mode.of(LISTS).maxRewrites(length + depth + 2);

    Term result = once.rewrite(new Cons(new Loop(depth, 0), multiples(1, length)), steps);

    assertThat(result).isEqualTo(multiples(-1, length));
    assertThat(steps.get()).isLessThan(2L * length);
  }

  @Test
  void listsOfQuestionsNestToAnyDepth() {
    Term input = new Insert(new Loop(5_000, 0), multiples(1, 20));

    assertThat(Rewriter.of(LISTS).rewrite(input, steps)).isEqualTo(multiples(-1, 20));
  }

  @Test
  void aSinglePassLeavesWhatAComprehensionBuilds() {
    Term result = Rewriter.of(LISTS).singlePass().rewrite(new Share(multiples(1, 2)), steps);

    assertThat(print(result)).isEqualTo("Sum([Neg(Const(1)), Neg(Const(2))])");
    assertThat(Rewriter.of(LISTS).singlePass().rewrite(new Even(multiples(1, 2)), steps))
        .isEqualTo(multiples(-1, 2));
  }

  @Test
  void aListenerHearsEachElementInOrder() {
    List<String> heard = new ArrayList<>();
    Rewriter<Term, AtomicLong> rewriter =
        Rewriter.of(LISTS).listener(firing -> heard.add(print(firing.after())));

    rewriter.rewrite(new Even(new Sum(List.of(new Const(1), new Var("x"), new Const(2)))), steps);

    assertThat(heard)
        .containsExactly("Const(-1)", "Const(-2)", "Sum([Const(-1), Neg(Var(\"x\")), Const(-2)])")
        .inOrder();
  }

  private static Sum multiples(long factor, int count) {
    return new Sum(
        LongStream.rangeClosed(1, count).<Term>mapToObj(i -> new Const(factor * i)).toList());
  }
}
