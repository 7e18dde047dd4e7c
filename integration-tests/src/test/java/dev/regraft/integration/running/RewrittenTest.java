package dev.regraft.integration.running;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.integration.running.Term.number;
import static dev.regraft.integration.running.Term.print;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleException;
import dev.regraft.integration.running.Term.Cons;
import dev.regraft.integration.running.Term.Const;
import dev.regraft.integration.running.Term.Even;
import dev.regraft.integration.running.Term.False;
import dev.regraft.integration.running.Term.Insert;
import dev.regraft.integration.running.Term.Neg;
import dev.regraft.integration.running.Term.Nil;
import dev.regraft.integration.running.Term.Share;
import dev.regraft.integration.running.Term.Sort;
import dev.regraft.integration.running.Term.True;
import dev.regraft.integration.running.Term.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code rewritten(e)}: the answer of a node within the run. */
final class RewrittenTest {
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      Less(_, Zero()) ~> False(),
      Less(Zero(), Succ(_)) ~> True(),
      less: Less(Succ(a), Succ(b)) ~> Less(a, b),
      Sort(Nil()) ~> Nil(),
      Sort(Cons(x, xs)) ~> Insert(x, Sort(xs)),
      Insert(x, Nil()) ~> Cons(x, Nil()),
      pass: Insert(x, Cons(y, ys)) if rewritten(Less(y, x)) == True() ~> Cons(y, Insert(x, ys)),
      stop: Insert(x, ys @ Cons(_, _)) ~> Cons(x, ys),
      Even(Zero()) ~> True(),
      odd: Even(Succ(n)) if rewritten(Even(n)) == True() ~> False(),
      even: Even(Succ(_)) ~> True(),
      """)
  static final class Conditional {}

  @RuleSet(ir = Term.class, context = Map.class)
  @Patterns(
      """
      lookUp: Var(name) => valueOf(ctx, name),
      fold: Neg(Const(n)) ~> Const(Math.negateExact(n)),
      Share(Const(n)) ~> Plus(rewritten(Var("v" + n)), twice(rewritten(Neg(Const(n))))),
      Share(x) ~> rewritten(Neg(x)),
      """)
  static final class Results {
    static Term valueOf(Map<?, ?> values, String name) {
      return (Term) values.get(name);
    }

    static Term twice(Term constant) {
      return new Const(2 * ((Const) constant).value());
    }
  }

  @RuleSet(ir = Term.class)
  @Patterns("Neg(x) ~> rewritten(x)")
  static final class OwnMethod {
    static Term rewritten(Term node) {
      return new Share(node);
    }
  }

  private static final PatternMatcher<Term, Object> CONDITIONAL =
      RewrittenTest_ConditionalMatcher.INSTANCE;

  private static Term list(List<Integer> values) {
    Term list = new Nil();
    for (int i = values.size() - 1; i >= 0; i--) {
      list = new Cons(number(values.get(i)), list);
    }
    return list;
  }

  // Before its children are rewritten, Insert would meet an unsorted list.
  @ParameterizedTest
  @EnumSource(names = {"TOP_DOWN", "WITH_LISTENER", "WITH_GATE", "MERGING"})
  void conditionalRulesSort(Mode mode) {
    for (int seed = 0; seed < 8; seed++) {
      List<Integer> values = new Random(seed).ints(seed * 40L, 0, 30).boxed().toList();
      Term sorted = mode.of(CONDITIONAL).rewrite(new Sort(list(values)));
      assertThat(TermIr.INSTANCE.equal(sorted, list(values.stream().sorted().toList()))).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void conditionsNestToAnyDepthAndEachFiresOnce(Mode mode) {
    for (int depth : new int[] {1, 24, 25, 26, 27, 28, 100_001}) {
      Rewriter<Term, Object> once = mode.of(CONDITIONAL).maxRewrites(depth + 1);
      assertThat(once.rewrite(new Even(number(depth))))
          .isEqualTo(depth % 2 == 0 ? new True() : new False());
    }
  }

  @Test
  void listenersAndLimitsCoverTheFiringsInACondition() {
    Term insert = new Insert(number(2), list(List.of(2)));
    List<String> fired = new ArrayList<>();
    Rewriter.of(CONDITIONAL).listener(firing -> fired.add(firing.rule().name())).rewrite(insert);
    assertThat(fired).hasSize(4);
    assertThat(fired).containsAtLeast("less", "less", "stop").inOrder();
    assertThrows(
        RewriteLimitException.class, () -> Rewriter.of(CONDITIONAL).maxRewrites(3).rewrite(insert));
  }

  @Test
  void itWorksInResultsWithTheContextOfTheRun() {
    Map<String, Term> values = Map.of("v3", new Neg(new Const(5)));
    Term result =
        graphRewrite(RewrittenTest_ResultsMatcher.INSTANCE, new Share(new Const(3)), values);
    assertThat(print(result)).isEqualTo("Plus(Const(-5), Const(-6))");
    assertThat(graphRewrite(RewrittenTest_ResultsMatcher.INSTANCE, new Share(new Var("y")), values))
        .isEqualTo(new Neg(new Var("y")));
  }

  @Test
  void aFailureWithinNamesTheRuleThatThrew() {
    Term overflowing = new Share(new Const(Long.MIN_VALUE));
    RuleException e =
        assertThrows(
            RuleException.class,
            () -> graphRewrite(RewrittenTest_ResultsMatcher.INSTANCE, overflowing, Map.of()));
    assertThat(e.ruleName()).isEqualTo("fold");
  }

  @Test
  void itWorksOutsideARun() {
    assertThat(CONDITIONAL.apply(new Even(number(7)), "")).isEqualTo(new False());
  }

  @Test
  void aMethodOfTheSameNameWins() {
    assertThat(graphRewrite(RewrittenTest_OwnMethodMatcher.INSTANCE, new Neg(new Nil())))
        .isEqualTo(new Share(new Nil()));
  }
}
