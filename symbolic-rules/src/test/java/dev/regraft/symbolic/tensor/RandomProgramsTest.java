package dev.regraft.symbolic.tensor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.GraphRewrite.graphRewriteBottomUp;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.text.Problem;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** A longer run: {@code -Dregraft.tensors=100000}. */
class RandomProgramsTest {
  private static final int PROGRAMS = Integer.getInteger("regraft.tensors", 400);

  /** The sign of a zero may differ: a sum starts from 0.0, and a sum of one element need not. */
  static void assertComputes(UOp graph, Program program, long seed) {
    Map<String, double[]> inputs = Direct.inputs(graph, new Random(seed));
    double[] expected = Arrays.stream(Direct.evaluate(graph, inputs)).map(x -> x + 0.0).toArray();
    double[] actual = Arrays.stream(program.run(inputs).values()).map(x -> x + 0.0).toArray();
    assertThat(program.shape()).isEqualTo(graph.dtype().shape());
    assertWithMessage(program.print()).that(actual).isEqualTo(expected);
  }

  private static void forEachProgram(int count, BiConsumer<UOp, Long> check) {
    for (long seed = 0; seed < count; seed++) {
      UOp graph = new RandomTensors(seed).program();
      try {
        check.accept(graph, seed);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("seed " + seed + ": " + Problem.of(graph).print(), e);
      }
    }
  }

  @Test
  void kernelsAgreeWithDirectEvaluation() {
    forEachProgram(
        PROGRAMS,
        (graph, seed) -> {
          Program program = Lowering.lower(graph);
          assertComputes(graph, program, seed);
          assertComputes(graph, program.unrolled(), seed);
        });
  }

  @Test
  void combinedMatchersLowerInEitherMode() {
    PatternMatcher<UOp, RangeifyContext> all =
        Lowering.applyRangeifyPatterns()
            .plus(Lowering.bufferFolding())
            .plus(Lowering.deadAxisRemoval())
            .plus(Lowering.movementOpPatterns());
    forEachProgram(
        PROGRAMS / 4,
        (graph, seed) -> {
          UOp after = graphRewrite(all, graph, RangeifyContext.of(graph));
          assertComputes(graph, Lowering.splitKernels(after), seed);
          UOp before = graphRewriteBottomUp(all, graph, RangeifyContext.of(graph));
          assertComputes(graph, Lowering.splitKernels(before), seed);
        });
  }

  @Test
  void programsReadBackAsTheyPrint() {
    forEachProgram(
        PROGRAMS / 4,
        (graph, seed) ->
            assertThat(Problem.parse(Problem.of(graph).print()).result()).isEqualTo(graph));
  }
}
