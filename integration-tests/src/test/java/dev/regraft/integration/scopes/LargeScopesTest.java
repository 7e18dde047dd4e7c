package dev.regraft.integration.scopes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.Rewriter;
import dev.regraft.integration.SmallHeap;
import dev.regraft.integration.scopes.Term.Add;
import dev.regraft.integration.scopes.Term.App;
import dev.regraft.integration.scopes.Term.Call;
import dev.regraft.integration.scopes.Term.Const;
import dev.regraft.integration.scopes.Term.Lambda;
import dev.regraft.integration.scopes.Term.Let;
import dev.regraft.integration.scopes.Term.Mul;
import dev.regraft.integration.scopes.Term.Neg;
import dev.regraft.integration.scopes.Term.Var;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Deep scopes take linear work, and those that cannot end are stopped. */
final class LargeScopesTest {
  private static final int LETS = 100_000;
  private static final Term X = new Var("x");
  private static final Rewriter<Term, Env> INLINE = Rewriter.of(InlineMatcher.INSTANCE);

  /** Binds x0, x1 and so on. Each value may read the name before it. */
  private static Term nested(IntFunction<Term> value) {
    return nested(LETS, value);
  }

  private static Term nested(int lets, IntFunction<Term> value) {
    Term body = new Var("x" + (lets - 1));
    for (int i = lets - 1; i >= 0; i--) {
      body = new Let("x" + i, value.apply(i), body);
    }
    return body;
  }

  /** Rewrites, and requires a few polls for each let, of which each visit makes one at least. */
  private static Term inLinearWork(Rewriter<Term, Env> rewriter, Term graph) {
    int[] polls = {0};
    return rewriter.cancelIf(() -> ++polls[0] > 60 * LETS).rewrite(graph, Env.EMPTY);
  }

  @Test
  void constantsInlineThroughManyLets() {
    Term graph = nested(i -> i == 0 ? new Const(0) : new Add(new Var("x" + (i - 1)), new Const(1)));

    assertThat(inLinearWork(INLINE, graph)).isEqualTo(new Const(LETS - 1));
    assertThat(inLinearWork(INLINE.mergingEqual(), graph)).isEqualTo(new Const(LETS - 1));
  }

  @RuleSet(ir = Term.class, context = Env.class)
  @Patterns(
      """
      scope Let(name, value, ^) ~> ctx.bind(name, value),
      Var(name) if name.equals(ctx.name()) => ctx.value(),
      drop: Let(_, _, body) ~> body,
      """)
  static final class Innermost {}

  private static final Rewriter<Term, Env> INNERMOST =
      Rewriter.of(LargeScopesTest_InnermostMatcher.INSTANCE);

  @Test
  void soDoValuesThatGrowAndHoldAFreeVariable() {
    Term graph = nested(i -> i == 0 ? X : new Mul(new Var("x" + (i - 1)), X));

    Term inlined = inLinearWork(INNERMOST, graph);

    Term expected = X;
    for (int i = 1; i < LETS; i++) {
      expected = new Mul(expected, X);
    }
    assertThat(TermIr.INSTANCE.equal(inlined, expected)).isTrue();
  }

  @Test
  void soDoThoseWithANewLeafForEachUseOfAFewFreeVariables() {
    inlinesAProductOf(i -> new Var("p" + i % 10), INNERMOST);
  }

  @Test
  void aSinglePassIsLinearWithAnyNumberOfFreeVariables() {
    inlinesAProductOf(i -> new Var("p" + i), INNERMOST.singlePass());
  }

  /** These are fewer lets, but quadratic work would still be several times what is allowed. */
  private static void inlinesAProductOf(IntFunction<Term> factor, Rewriter<Term, Env> rewriter) {
    int lets = LETS / 10;
    Term graph = nested(lets, i -> i == 0 ? X : new Mul(new Var("x" + (i - 1)), factor.apply(i)));

    Term expected = IntStream.range(1, lets).mapToObj(factor).reduce(X, Mul::new);
    assertThat(TermIr.INSTANCE.equal(inLinearWork(rewriter, graph), expected)).isTrue();
  }

  @Test
  void letsThatStayAreVisitedOnce() {
    Term graph = nested(i -> i == 0 ? X : new Var("x" + (i - 1)));

    Term inlined =
        inLinearWork(Rewriter.of(LargeScopesTest_InnermostMatcher.INSTANCE.without("drop")), graph);

    assertThat(TermIr.INSTANCE.size(inlined)).isEqualTo(LETS + 1);
  }

  @Test
  void requestsOfScopeRulesNestToAnyDepth() {
    Term graph = new Const(1);
    for (int i = 0; i < 20_000; i++) {
      graph = new Call("f", graph);
    }

    assertThat(Rewriter.of(LargeScopesTest_AskingMatcher.INSTANCE).rewrite(graph, 0))
        .isSameInstanceAs(graph);
  }

  @RuleSet(ir = Term.class, context = Integer.class)
  @Patterns("scope Call(_, a @ ^) if rewritten(a) == Const(0) ~> 1")
  static final class Asking {}

  @SuppressWarnings("regraft:loop")
  @RuleSet(ir = Term.class, context = Env.class, include = Inline.class)
  @Patterns(
      """
      swap: Mul(a, b) ~> Mul(b, a),
      unfold: Call(f, a) ~> Lambda(f, Call(f, a)),
      there: App(Lambda("a", body), x) ~> App(Lambda("b", body), x),
      back: App(Lambda("b", body), x) ~> App(Lambda("a", body), x),
      """)
  static final class Looping {}

  private static final Rewriter<Term, Env> LOOPING =
      Rewriter.of(LargeScopesTest_LoopingMatcher.INSTANCE);

  private static List<String> loopIn(Term graph) {
    return assertThrows(RewriteLoopException.class, () -> LOOPING.rewrite(graph, Env.EMPTY))
        .rules();
  }

  @Test
  void loopsWithinAScopeAreReported() {
    assertThat(loopIn(new Lambda("x", new Mul(X, new Const(1))))).containsExactly("swap", "swap");
    assertThat(loopIn(new Let("x", new Neg(X), X))).containsExactly("lookUp");
  }

  @Test
  void loopsThroughScopesCanBeTolerated() {
    Term call = new Call("f", new Const(0));
    Term app = new App(new Lambda("a", X), X);
    Term graph = new Let("y", new Const(1), new Term.If(call, app, new Var("y")));

    assertThat(LOOPING.toleratingLoops().rewrite(graph, Env.EMPTY))
        .isEqualTo(new Term.If(call, app, new Const(1)));
  }

  @Test
  void runsThatCannotEndAreStoppedInAnOrdinaryHeap() throws Exception {
    assertThat(SmallHeap.run(Endless.class, 512, "-XX:+UseSerialGC"))
        .containsExactly("loop [unfold]", "loop [back, there]", "limit true")
        .inOrder();
  }

  static final class Endless {
    public static void main(String[] args) {
      report(() -> LOOPING.rewrite(new Call("f", new Const(0)), Env.EMPTY));
      report(() -> LOOPING.rewrite(new App(new Lambda("a", X), X), Env.EMPTY));
      Term doubling = X;
      for (int i = 0; i < 60; i++) {
        doubling = new Add(new Lambda("x", doubling), new Lambda("x", doubling));
      }
      Term graph = doubling;
      report(() -> INLINE.rewrite(graph, Env.EMPTY));
    }

    private static void report(Supplier<Term> run) {
      try {
        System.out.println(Term.print(run.get()));
      } catch (RewriteLoopException e) {
        System.out.println("loop " + e.rules().stream().sorted().toList());
      } catch (RewriteLimitException e) {
        System.out.println("limit " + e.getMessage().contains("visits in scopes"));
      }
    }
  }
}
