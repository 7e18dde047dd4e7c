package dev.regraft.examples.compiler;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.Firing;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.passes.SimplifyMatcher;
import dev.regraft.examples.compiler.syntax.Parser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** From a miscompiled program to the rule at fault, with {@code stopAfter}. */
final class BisectTest {
  /** This is wrong only for negative numbers. */
  @RuleSet(ir = Expr.class)
  @Patterns("mask: Rem(x, Const(c)) if Long.bitCount(c) == 1 ~> And(x, Const(c - 1))")
  static final class Planted {}

  @Test
  void findsThePlantedRule() {
    var rules = SimplifyMatcher.INSTANCE.plus(BisectTest_PlantedMatcher.INSTANCE);
    Phase phase = new Phase("simplify", Compiler.withBranches(rules));
    List<String> blamed = new ArrayList<>();
    for (int seed = 0; seed < 2_000 && blamed.size() < 3; seed++) {
      RandomPrograms random = new RandomPrograms(seed);
      Program input = Compiler.PHASES.get(0).apply(Parser.parse(random.program()), firing -> {});
      long[] arguments = random.arguments();
      Outcome expected = Outcome.of(input, arguments);
      bisect(phase, input, output -> Outcome.of(output, arguments).equals(expected))
          .ifPresent(firing -> blamed.add(firing.rule().name()));
    }
    assertThat(blamed).containsExactly("mask", "mask", "mask");
  }

  /**
   * Returns a firing that turns a right program into a wrong one, if the phase's result is wrong.
   */
  private static Optional<Firing<Expr>> bisect(
      Phase phase, Program input, Predicate<Program> right) {
    List<Firing<Expr>> firings = new ArrayList<>();
    if (right.test(phase.rewrite(input, firings::add))) {
      return Optional.empty();
    }
    int good = 0;
    int bad = firings.size();
    while (bad - good > 1) {
      int middle = (good + bad) / 2;
      Phase stopped = new Phase(phase.name(), phase.rules().stopAfter(middle));
      if (right.test(stopped.rewrite(input, firing -> {}))) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return Optional.of(firings.get(bad - 1));
  }
}
