package dev.regraft.integration.running;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.integration.running.Term.number;
import static dev.regraft.integration.running.Term.value;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.integration.running.Term.Cons;
import dev.regraft.integration.running.Term.Const;
import dev.regraft.integration.running.Term.Loop;
import dev.regraft.integration.running.Term.Neg;
import dev.regraft.integration.running.Term.Nil;
import dev.regraft.integration.running.Term.Plus;
import dev.regraft.integration.running.Term.RealAdd;
import dev.regraft.integration.running.Term.Succ;
import dev.regraft.integration.running.Term.Times;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * In a long run the engine stops remembering what Java code builds. It must still fire just what an
 * engine fires that remembers everything.
 */
final class LongRunTest {
  /** A hash of the firings in their order, and their number. */
  private static long trail;

  private static int firings;

  static boolean fires(int rule) {
    trail = trail * 1_000_003 + rule;
    firings++;
    return true;
  }

  @RuleSet(ir = Term.class)
  @Patterns(
      """
      Plus(Zero(), n) if LongRunTest.fires(1) ~> n,
      Plus(Succ(m), n) if LongRunTest.fires(2) ~> Succ(Plus(m, n)),
      Times(Zero(), _) if LongRunTest.fires(3) ~> Zero(),
      Times(Succ(m), n) if LongRunTest.fires(4) ~> Plus(n, Times(m, n)),
      """)
  static final class Written {}

  @RuleSet(ir = Term.class)
  static final class Methods {
    @Rule("Plus(Zero(), n) if LongRunTest.fires(1)")
    static Term plusZero(Term n) {
      return n;
    }

    @Rule("Plus(m @ Succ(_), n) if LongRunTest.fires(2)")
    static Term plus(Succ m, Term n) {
      return new Succ(new Plus(m.n(), n));
    }

    @Rule("node @ Times(Zero(), _) if LongRunTest.fires(3)")
    static Term timesZero(Times node) {
      return node.left();
    }

    @Rule("Times(Succ(m), n) if LongRunTest.fires(4)")
    static Term times(Term m, Term n) {
      return new Plus(n, new Times(m, n));
    }
  }

  /** Bodies that change their ways once the engine has come to trust them. */
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      Neg(Const(n)) if LongRunTest.fires(5) ~> Const(-n),
      ToReal(Const(n)) if LongRunTest.fires(6) ~> Real((double) n),
      Loop(n, way) if n > 0 && LongRunTest.fires(7) ~> Cons(element(n, way), Loop(n - 1, way)),
      """)
  static final class Changing {
    static Term element(long n, long way) {
      Term fresh = new Neg(new Const(n));
      if (n > 500) {
        return fresh;
      }
      return switch ((int) way) {
        case 0 -> new Plus(fresh, fresh);
        case 1 -> new RealAdd(fresh, new Nil());
        case 2 -> new Term.Sum(IntStream.range(0, 50).<Term>mapToObj(i -> new Neg(fresh)).toList());
        default ->
            IntStream.range(0, 40).boxed().reduce(fresh, (t, i) -> new Plus(t, t), Plus::new);
      };
    }
  }

  private record Outcome(Term result, int firings, long trail) {}

  private static Outcome outcome(Supplier<Term> run) {
    trail = 0;
    firings = 0;
    Term result = run.get();
    return new Outcome(result, firings, trail);
  }

  /** The manual's definition of a top-down run, which remembers every node. */
  private static Term naive(PatternMatcher<Term, Object> rules, Term node, Map<Term, Term> memo) {
    Term answer = memo.get(node);
    if (answer == null) {
      List<Term> children = new ArrayList<>(TermIr.INSTANCE.children(node));
      boolean changed = false;
      for (int i = 0; i < children.size(); i++) {
        changed |= children.set(i, naive(rules, children.get(i), memo)) != children.get(i);
      }
      Term next = changed ? TermIr.INSTANCE.withChildren(node, children) : rules.apply(node, "");
      answer = next == null ? node : naive(rules, next, memo);
      memo.put(node, answer);
    }
    return answer;
  }

  private static Outcome naive(PatternMatcher<Term, Object> rules, Term root) throws Exception {
    Outcome[] outcome = new Outcome[1];
    Runnable run = () -> outcome[0] = outcome(() -> naive(rules, root, new IdentityHashMap<>()));
    Thread deep = new Thread(null, run, "naive", 1 << 28);
    deep.start();
    deep.join();
    return outcome[0];
  }

  private static void assertAgrees(PatternMatcher<Term, Object> rules, Term root) throws Exception {
    Outcome expected = naive(rules, root);
    for (Mode mode : List.of(Mode.TOP_DOWN, Mode.WITH_LISTENER, Mode.WITH_GATE)) {
      Outcome actual = outcome(() -> mode.of(rules).rewrite(root));
      assertWithMessage("%s", mode).that(actual.firings).isEqualTo(expected.firings);
      assertWithMessage("%s", mode).that(actual.trail).isEqualTo(expected.trail);
      assertThat(TermIr.INSTANCE.equal(actual.result, expected.result)).isTrue();
    }
  }

  @Test
  void resultsFromPatternsAndFromMethodsFireInTheSameOrder() throws Exception {
    Term product = new Times(new Times(number(20), number(20)), number(100));
    assertThat(value(graphRewrite(LongRunTest_MethodsMatcher.INSTANCE, product))).isEqualTo(40_000);
    assertAgrees(LongRunTest_WrittenMatcher.INSTANCE, product);
    assertAgrees(LongRunTest_MethodsMatcher.INSTANCE, product);
  }

  @Test
  void aTrustedBodyMayShareWrapOrWiden() throws Exception {
    for (int way = 0; way < 4; way++) {
      assertAgrees(LongRunTest_ChangingMatcher.INSTANCE, new Cons(new Nil(), new Loop(5_000, way)));
    }
  }
}
