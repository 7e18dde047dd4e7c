package dev.regraft.integration.running;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.GraphRewrite.graphRewriteBottomUp;
import static dev.regraft.integration.running.Term.print;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.integration.SmallHeap;
import dev.regraft.integration.running.Term.Const;
import dev.regraft.integration.running.Term.Loop;
import dev.regraft.integration.running.Term.Neg;
import dev.regraft.integration.running.Term.Plus;
import dev.regraft.integration.running.Term.Real;
import dev.regraft.integration.running.Term.RealAdd;
import dev.regraft.integration.running.Term.Share;
import dev.regraft.integration.running.Term.Sum;
import dev.regraft.integration.running.Term.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Rules that end must get to their fixed point, however long that takes. */
final class SoundRunTest {
  @RuleSet(ir = Term.class)
  @Patterns(
      """
      Var("n") ~> Const(2),
      Neg(x) ~> RealAdd(Const(1), x),
      ToReal(Const(v)) ~> Real((double) v),
      RealAdd(Real(a), Real(b)) ~> Real(a + b),
      Loop(n, sum) if n > 0 ~> Loop(n - 1, sum + n),
      """)
  static final class Arithmetic {}

  static final class Budget {
    int left;

    Budget(int left) {
      this.left = left;
    }

    boolean take() {
      return left-- > 0;
    }
  }

  @RuleSet(ir = Term.class, context = Budget.class)
  @Patterns("Var(f) if ctx.take() ~> Neg(Var(f))")
  static final class Unrolling {}

  @RuleSet(ir = Term.class)
  @Patterns("s @ Plus(a, b) if uses(s) > 1 ~> Share(Plus(a, b))")
  static final class Sharing {}

  @RuleSet(ir = Term.class)
  @Patterns(
      """
      splice: Sum([before.., Sum(inner), after..]) ~> Sum([before.., inner.., after..]),
      unordered: Sum[Const(a), Const(b), rest..] ~> Sum([rest.., Const(a + b)]),
      """)
  static final class Lists {}

  @RuleSet(ir = Term.class)
  @Patterns("Loop(n, _) => nested(n)")
  static final class Nesting {
    static Term nested(long level) {
      return level == 0
          ? new Const(0)
          : unwrapped(graphRewrite(SoundRunTest_NestingMatcher.INSTANCE, deep(level - 1)));
    }

    static Term deep(long level) {
      Term graph = new Loop(level, 0);
      for (int i = 0; i < 200; i++) {
        graph = new Neg(graph);
      }
      return graph;
    }

    static Term unwrapped(Term graph) {
      Term rest = graph;
      while (rest instanceof Neg neg) {
        rest = neg.operand();
      }
      return new Const(((Const) rest).value() + 1);
    }
  }

  private static final PatternMatcher<Term, Object> ARITHMETIC =
      SoundRunTest_ArithmeticMatcher.INSTANCE;

  @ParameterizedTest
  @EnumSource(Mode.class)
  void aNodeThatAConstructorAddsIsRewritten(Mode mode) {
    Term whenRebuilt = new RealAdd(new Var("n"), new Real(1.5));
    assertThat(mode.of(ARITHMETIC).rewrite(whenRebuilt)).isEqualTo(new Real(3.5));
    Term inAResult = new Neg(new Neg(new Var("n")));
    assertThat(mode.of(ARITHMETIC).rewrite(inAResult)).isEqualTo(new Real(4));
  }

  @ParameterizedTest
  @EnumSource(names = "MERGING", mode = EnumSource.Mode.EXCLUDE)
  void anEqualNodeIsNoLoopWhereRulesReadAContext(Mode mode) {
    for (int budget : new int[] {31, 32, 33, 50_000}) {
      Term result =
          mode.of(SoundRunTest_UnrollingMatcher.INSTANCE).rewrite(new Var("f"), new Budget(budget));
      assertThat(TermIr.INSTANCE.size(result)).isEqualTo(budget + 1);
    }
  }

  @Test
  void anEqualNodeIsNoLoopWhereAGateCounts() {
    PatternMatcher<Term, Object> wrap =
        PatternMatcher.of(
            TermIr.INSTANCE, "wrap", n -> n instanceof Var ? new Neg(new Var("f")) : null);
    Budget fuel = new Budget(1000);
    Term result =
        Rewriter.of(wrap).gate(node -> node instanceof Var && !fuel.take()).rewrite(new Var("f"));
    assertThat(TermIr.INSTANCE.size(result)).isEqualTo(1001);
  }

  @Test
  void anEqualNodeIsNoLoopWhereRulesCountUses() {
    Term diamond = new Var("x");
    for (int i = 0; i < 40; i++) {
      diamond = new Plus(diamond, diamond);
    }
    Term result = graphRewriteBottomUp(SoundRunTest_SharingMatcher.INSTANCE, diamond);
    assertThat(TermIr.INSTANCE.topologicalOrder(result).stream().filter(Share.class::isInstance))
        .hasSize(39);
  }

  @Test
  void fiveMillionFiringsNeedNoMemory() throws Exception {
    List<String> lines = SmallHeap.run(SoundRunTest.class, 64);
    assertThat(lines.stream().filter("Loop(0, 12500002500000)"::equals)).hasSize(2);
  }

  public static void main(String[] args) {
    for (Mode mode : List.of(Mode.TOP_DOWN, Mode.BOTTOM_UP)) {
      System.out.println(print(mode.of(ARITHMETIC).rewrite(new Loop(5_000_000, 0))));
    }
  }

  @Test
  void twentyThousandListsAreSpliced() {
    List<Term> leaves = IntStream.range(0, 20_000).<Term>mapToObj(i -> new Var("v" + i)).toList();
    Term nested = new Sum(leaves.stream().<Term>map(leaf -> new Sum(List.of(leaf))).toList());
    Term flat = graphRewrite(SoundRunTest_ListsMatcher.INSTANCE.without("unordered"), nested);
    assertThat(flat.equals(new Sum(leaves))).isTrue();
  }

  @Test
  void twentyThousandConstantsAreFolded() {
    List<Term> constants = new ArrayList<>();
    for (int i = 1; i <= 20_000; i++) {
      constants.add(new Const(i));
    }
    assertThat(print(graphRewrite(SoundRunTest_ListsMatcher.INSTANCE, new Sum(constants))))
        .isEqualTo("Sum([Const(200010000)])");
  }

  @Test
  void aHundredRunsNestOverDeepGraphs() {
    assertThat(Nesting.nested(100)).isEqualTo(new Const(100));
  }
}
