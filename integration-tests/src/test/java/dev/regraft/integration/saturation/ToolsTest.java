package dev.regraft.integration.saturation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.integration.saturation.Expr.A;
import static dev.regraft.integration.saturation.Expr.B;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.Firing;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import dev.regraft.engine.testkit.CheckReport;
import dev.regraft.engine.testkit.Environment;
import dev.regraft.engine.testkit.RuleChecker;
import dev.regraft.engine.trace.Dot;
import dev.regraft.engine.trace.RuleStats;
import dev.regraft.integration.SmallHeap;
import dev.regraft.integration.saturation.Expr.Add;
import dev.regraft.integration.saturation.Expr.Const;
import dev.regraft.integration.saturation.Expr.Mul;
import dev.regraft.integration.saturation.Expr.Var;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ToolsTest {
  @Test
  void statisticsCountMatchesAndUnions() {
    RuleStats<Expr> stats = new RuleStats<>();
    Saturator.of(Ring.only("addCommutes", "foldAdd", "negNeg"))
        .listener(stats)
        .run(new Add(new Const(1), new Const(2)));
    assertThat(
            stats.rows().stream()
                .map(row -> row.rule().name() + " " + row.tried() + " " + row.fired())
                .toList())
        .containsExactly("addCommutes 2 1", "foldAdd 2 1", "negNeg 0 0");
  }

  @Test
  void aListenerGetsARealTermAndWhatTheRuleGivesForIt() {
    List<Firing<Expr>> firings = new ArrayList<>();
    for (int seed = 0; seed < 20; seed++) {
      Saturator.of(Ring.RULES)
          .maxIterations(3)
          .listener(firings::add)
          .run(Expr.random(new Random(seed), 3));
    }
    assertThat(firings.size()).isGreaterThan(500);
    for (Firing<Expr> firing : firings) {
      assertWithMessage("%s", firing)
          .that(NaiveEGraph.results(firing.rule(), firing.before()))
          .contains(ExprIr.INSTANCE.print(firing.after(), 100_000));
    }
  }

  @Test
  void whatAListenerThrowsComesOutAsItIs() {
    RuntimeException own = new IllegalStateException();
    PatternMatcher<Expr, Object> swaps = Ring.only("addCommutes");
    for (Saturator<Expr, Object> saturator :
        List.of(Saturator.of(swaps), Saturator.of(swaps).distinct(leaf -> false))) {
      assertThat(
              assertThrows(
                  RuntimeException.class,
                  () ->
                      saturator
                          .listener(
                              firing -> {
                                throw own;
                              })
                          .run(new Add(A, B))))
          .isSameInstanceAs(own);
    }
  }

  @Test
  void drawsAFrameForEachClass() {
    String dot =
        Dot.of(Saturator.of(Ring.only("mulOne")).run(new Mul(new Var("\"a\""), new Const(1))));
    assertThat(dot)
        .isEqualTo(
            """
        digraph {
          compound=true;
          node [shape=box, style=rounded, fontname=Helvetica];
          edge [fontname=Helvetica, fontsize=9];
          subgraph cluster0 {
            style=solid;
            n0 [label="Mul"];
            n1 [label="Var\\n\\"\\\\\\"a\\\\\\"\\"", penwidth=2];
          }
          subgraph cluster1 {
            style=dashed;
            n2 [label="Const\\n1", penwidth=2];
          }
          n0 -> n0 [taillabel="0"];
          n0 -> n2 [taillabel="1", lhead=cluster1];
        }
        """);
  }

  @Test
  void theRuleCheckerTakesEqualities() {
    CheckReport<Expr> report =
        RuleChecker.of(Ring.only("distributes", "addCommutes"), ToolsTest::valueOf, List.of(A, B))
            .run();
    report.assertPassed();
  }

  private static long valueOf(Expr term, Environment variables) {
    long[] operands =
        ExprIr.INSTANCE.children(term).stream()
            .mapToLong(child -> valueOf(child, variables))
            .toArray();
    if (term instanceof Add || term instanceof Mul) {
      return term instanceof Add ? operands[0] + operands[1] : operands[0] * operands[1];
    }
    return operands.length == 0 ? term.hashCode() : Arrays.hashCode(operands);
  }

  @Test
  void noMethodForTheEngineShowsInTheExportedClasses() {
    assertThat(
            Stream.of(Rewriter.class, Saturator.class, Saturation.class)
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> Modifier.isProtected(method.getModifiers())))
        .isEmpty();
  }

  @Test
  void aProgramThatDoesNotSaturateLoadsNoneOfIt() throws Exception {
    List<String> loaded =
        SmallHeap.run(Greedy.class, 64, "-Xlog:class+load", "-XX:TieredStopAtLevel=1");
    assertThat(loaded.stream().filter(line -> line.contains("engine.trace.Dot")).count())
        .isEqualTo(1);
    assertThat(
            loaded.stream()
                .filter(line -> line.split(" source:", -1)[0].contains(".egraph."))
                .toList())
        .isEmpty();
  }

  static final class Greedy {
    public static void main(String[] args) {
      Expr sum =
          Rewriter.of(ExtractionTest_FoldingMatcher.INSTANCE)
              .listener(new RuleStats<>())
              .rewrite(new Add(new Const(1), new Const(2)));
      System.out.println(Dot.of(ExprIr.INSTANCE, sum));
    }
  }
}
