package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.regraft.engine.internal.check.SamplePool;
import dev.regraft.integration.matching.NaiveRun.Ending;
import dev.regraft.processor.diagnostic.Compilation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Holds generated matchers and the engine to a naive model of the manual, on random rules.
 *
 * <p>The tools that read patterns in their own way are held to the same models: the index of joined
 * sets, the interpreter behind explanations, the test kit's instances, and the processor's checks
 * for dead rules and loops.
 *
 * <p>For a longer search, set {@code differential.programs}, {@code differential.seed} (the first
 * one) and {@code differential.runs} (for each program). A failure names its seed, which repeats it
 * with {@code -Ddifferential.programs=1}.
 */
final class DifferentialTest {
  private static final int PROGRAMS = Integer.getInteger("differential.programs", 9);
  private static final int FIRST_SEED = Integer.getInteger("differential.seed", 0);
  private static final int RUNS = Integer.getInteger("differential.runs", 300);
  private static final int SAMPLES_PER_RULE = 8;

  /** A joined matcher uses its index for an operation only after some thousand offers. */
  private static final int OFFERS_TO_WARM_UP = 2_500;

  /** The engine leaves recursion for a stack of its own near this depth. */
  private static final int DEEP = 200;

  private static List<RandomProgram> programs;

  @BeforeAll
  static void compile() {
    programs = RandomProgram.compile(IntStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS));
  }

  @Test
  void matchersGiveWhatTheModelsGive() {
    int rules = 0;
    Set<RandomRule> fired = new HashSet<>();
    for (RandomProgram program : programs) {
      RandomNodes nodes = program.restarted().nodes();
      for (Rules set : program.sets()) {
        for (RandomRule rule : set.models()) {
          rules++;
          // Earlier rules take many of the nodes, so each rule is also tried without them.
          Rules alone = set.only(List.of(rule));
          for (int i = 0; i < SAMPLES_PER_RULE; i++) {
            Lang node = rule.sample(nodes);
            compare(program, set, node);
            if (compare(program, alone, node)) {
              fired.add(rule);
            }
          }
        }
      }
    }
    assertWithMessage("rules that fired").that(fired.size()).isGreaterThan(rules / 2);
  }

  /** Checks the result, and the guards and bodies that ran. Returns whether a rule fired. */
  private static boolean compare(RandomProgram program, Rules rules, Lang node) {
    Trail expected = new Trail();
    Rules.Fired fired;
    try {
      fired = rules.applyModels(node, expected);
    } catch (ChainTerms.Unspecified e) {
      return false;
    }
    explaining(
        program,
        rules,
        node,
        () -> {
          Trail actual = new Trail();
          Lang result = rules.matcher().apply(node, actual);
          if (program.style() == Style.WITH_CONTEXT) {
            assertThat(actual.calls()).isEqualTo(expected.calls());
          }
          assertThat(result).isEqualTo(fired == null ? null : fired.result());
        });
    return fired != null;
  }

  @Test
  void saturationMakesJustTheUnionsThatTheModelsGive() {
    int results = 0;
    for (RandomProgram program : programs) {
      RandomNodes nodes = program.restarted().nodes();
      for (Rules set : program.sets()) {
        for (RandomRule rule : set.models()) {
          Rules alone = set.only(List.of(rule));
          SaturationComparison comparison = new SaturationComparison(rule, alone.matcher());
          for (int i = 0; i < SAMPLES_PER_RULE / 2; i++) {
            Lang node = rule.sample(nodes);
            explaining(program, alone, node, () -> comparison.compare(node));
          }
          results += comparison.results();
        }
      }
    }
    assertThat(results).isGreaterThan(50 * PROGRAMS);
  }

  @Test
  void theIndexOfJoinedSetsSkipsNoRuleThatMatches() {
    for (RandomProgram program : programs) {
      RandomNodes nodes = program.restarted().nodes();
      Rules joined = program.joined();
      Set<String> warm = new HashSet<>();
      for (RandomRule rule : joined.models()) {
        for (int i = 0; i < SAMPLES_PER_RULE; i++) {
          Lang node = rule.sample(nodes);
          if (warm.add(LangIr.INSTANCE.operationName(node))) {
            warmUp(joined, node);
          }
          compare(program, joined, node);
        }
      }
    }
  }

  private static void warmUp(Rules rules, Lang like) {
    int children = LangIr.INSTANCE.children(like).size();
    Lang small = LangIr.INSTANCE.withChildren(like, Collections.nCopies(children, Lang.Flag.OFF));
    for (int i = 0; i < OFFERS_TO_WARM_UP; i++) {
      rules.matcher().apply(small, Trail.SILENT);
    }
  }

  @Test
  void theInterpreterBindsWhatTheModelsBind() {
    for (RandomProgram program : programs) {
      RandomNodes nodes = program.restarted().nodes();
      Rules joined = program.joined();
      for (ShapeComparison shape : ShapeComparison.of(joined)) {
        for (int i = 0; i < 3 * SAMPLES_PER_RULE; i++) {
          Lang node = (i % 3 == 0 ? nodes.oneOf(joined.models()) : shape.model()).sample(nodes);
          explaining(program, shape.model().text(), node, () -> shape.checkInterpreter(node));
        }
      }
    }
  }

  @Test
  void theTestKitBuildsWhatTheModelsMatch() {
    int rules = 0;
    int reached = 0;
    for (RandomProgram program : programs) {
      RandomNodes nodes = program.restarted().nodes();
      List<ShapeComparison> shapes = ShapeComparison.of(program.joined());
      SamplePool<Lang> pool = ShapeComparison.pool(shapes, nodes.random());
      for (ShapeComparison shape : shapes) {
        RandomRule rule = shape.model();
        List<Lang> built = shape.instances(pool, nodes.random(), SAMPLES_PER_RULE);
        if (shape.isBuiltExactly()) {
          assertWithMessage("instances of %s", rule.text()).that(built).isNotEmpty();
          for (Lang node : built) {
            explaining(
                program, rule.text(), node, () -> assertThat(rule.matches(node)).isNotEmpty());
          }
        } else if (!rule.matches(rule.sample(nodes)).isEmpty()) {
          rules++;
          reached += built.stream().anyMatch(node -> !rule.matches(node).isEmpty()) ? 1 : 0;
        }
      }
    }
    assertWithMessage("other patterns that an instance matched")
        .that(reached)
        .isAtLeast(rules * 9 / 10);
  }

  @Test
  void rulesReportedDeadAreCoveredInTheModels() {
    assertThat(CheckComparison.deadRules(FIRST_SEED, PROGRAMS)).isAtLeast(PROGRAMS);
  }

  @Test
  void rulesReportedToLoopDoSoInTheNaiveEngine() {
    assertThat(CheckComparison.loops(FIRST_SEED, PROGRAMS)).isAtLeast(PROGRAMS);
  }

  @Test
  void functionsAgreeWithANaiveRecursion() throws ReflectiveOperationException {
    List<RandomFunctions> all =
        IntStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS).mapToObj(RandomFunctions::make).toList();
    Compilation compilation =
        Compilation.of(
            all.stream()
                .collect(
                    Collectors.toMap(
                        each -> "Functions" + each.seed() + ".java", RandomFunctions::source)));
    assertThat(compilation.messages()).isEmpty();
    ClassLoader loader = compilation.loader();
    int answered = 0;
    for (RandomFunctions functions : all) {
      answered += functions.compare(loader, SAMPLES_PER_RULE);
    }
    assertWithMessage("samples that had a value")
        .that(answered)
        .isAtLeast(PROGRAMS * 8 * SAMPLES_PER_RULE);
  }

  @Test
  void runsAgreeWithTheNaiveEngine() {
    Multiset<Ending> endings = HashMultiset.create();
    int busy = 0;
    for (RandomProgram program : programs) {
      program.restarted();
      for (int i = 0; i < RUNS; i++) {
        Pass pass = Pass.random(program);
        Lang graph = graph(pass, program.nodes());
        NaiveRun.Outcome expected = NaiveRun.of(pass, graph);
        explaining(
            program, pass, graph, new RunComparison(pass, program.style(), graph, expected)::check);
        endings.add(expected.ending());
        busy += expected.ending() == Ending.FINISHED && expected.firings().size() >= 3 ? 1 : 0;
      }
    }
    int runs = endings.size();
    assertWithMessage("runs that finished after several firings").that(busy).isAtLeast(runs / 10);
    assertWithMessage("runs that looped").that(endings.count(Ending.LOOPED)).isAtLeast(runs / 100);
  }

  /** Returns samples of the rules, one inside the other and with shared parts. */
  private static Lang graph(Pass pass, RandomNodes nodes) {
    List<RandomRule> rules = pass.models();
    Lang graph = nodes.oneOf(rules).sample(nodes);
    for (int i = nodes.random().nextInt(3); i > 0; i--) {
      Lang other = nodes.oneOf(rules).sample(nodes);
      List<Lang> children = new ArrayList<>(LangIr.INSTANCE.children(other));
      if (children.isEmpty() || nodes.oneIn(2)) {
        Lang shared = nodes.oneOf(LangIr.INSTANCE.topologicalOrder(graph));
        graph = new Lang.Triple(graph, other, shared);
      } else {
        children.set(nodes.random().nextInt(children.size()), graph);
        graph = LangIr.INSTANCE.withChildren(other, children);
      }
    }
    if (nodes.oneIn(4)) {
      // These constructors act when a child is rewritten to a constant or a negation.
      String op = nodes.wrapping() && !nodes.oneIn(3) ? "Mix" : "Max";
      graph = RandomNodes.binary(op, graph, nodes.oneOf(rules).sample(nodes));
    }
    Lang quote = new Lang.Quote(graph, 0);
    if (nodes.oneIn(8) && rules.stream().allMatch(rule -> rule.matches(quote).isEmpty())) {
      for (int i = DEEP - 4 + nodes.random().nextInt(8); i > 0; i--) {
        graph = new Lang.Quote(graph, i);
      }
    }
    return graph;
  }

  /** Runs a check, and adds to its failure all that is needed to understand and repeat it. */
  private static void explaining(RandomProgram program, Object rules, Lang node, Runnable check) {
    try {
      check.run();
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError(
          "seed %d, on %s\n%s".formatted(program.seed(), LangIr.INSTANCE.print(node, 4000), rules),
          e);
    }
  }
}
