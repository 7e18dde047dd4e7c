package dev.regraft.examples.compiler;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.trace.RuleStats;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Let;
import dev.regraft.examples.compiler.ir.Expr.Var;
import dev.regraft.examples.compiler.ir.ExprIr;
import dev.regraft.examples.compiler.ir.Function;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.machine.Code;
import dev.regraft.examples.compiler.syntax.Parser;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random programs against the interpreter. {@code -Dseeds=N} makes the run longer. */
final class EquivalenceTest {
  private static final int SEEDS = Integer.getInteger("seeds", 1_000);

  @Test
  void theSimulatorAgreesAndEveryRuleHasItsPart() {
    RuleStats<Expr> stats = new RuleStats<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomPrograms random = new RandomPrograms(seed);
      String text = random.program();
      Program source = Parser.parse(text);
      Code code = Compiler.compile(source, stats, (phase, program) -> {});
      for (long[] arguments : Stream.generate(random::arguments).limit(8).toList()) {
        assertWithMessage("seed %s:\n%s", seed, text)
            .that(Outcome.of(code, arguments))
            .isEqualTo(Outcome.of(source, arguments));
      }
    }
    assertThat(stats.neverFired()).isEmpty();
    assertWithMessage("%s", stats)
        .that(stats.rows().stream().filter(row -> row.fired() < 10).toList())
        .isEmpty();
  }

  @Test
  void eachPhaseCanStopAnywhereAndPrintsAProgramThatMeansTheSame() {
    for (int seed = 0; seed < SEEDS / 5; seed++) {
      RandomPrograms random = new RandomPrograms(-1 - seed);
      Program program = Parser.parse(random.program());
      long[] arguments = random.arguments();
      Outcome expected = Outcome.of(program, arguments);
      for (Phase phase : Compiler.PHASES) {
        Phase cut = new Phase(phase.name(), phase.rules().stopAfter(new Random(seed).nextInt(30)));
        Program partly = cut.rewrite(program, firing -> {});
        program = phase.apply(program, firing -> {});
        for (Program each : List.of(partly, program, Parser.parse(program.toString()))) {
          assertWithMessage("seed %s, %s", seed, phase.name())
              .that(Outcome.of(each, arguments))
              .isEqualTo(expected);
        }
        program.functions().forEach(EquivalenceTest::assertBindsEachVariableOnce);
      }
    }
  }

  /** This walks every path, so it also finds a let that is shared. */
  private static void assertBindsEachVariableOnce(Function function) {
    assertBindsOnlyNew(function.body(), new HashSet<>(function.parameters()));
  }

  private static void assertBindsOnlyNew(Expr expr, Set<Var> bound) {
    if (expr instanceof Let let) {
      assertThat(bound.add(let.variable())).isTrue();
    }
    ExprIr.INSTANCE.children(expr).forEach(child -> assertBindsOnlyNew(child, bound));
  }
}
