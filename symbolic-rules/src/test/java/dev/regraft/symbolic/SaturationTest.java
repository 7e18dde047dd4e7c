package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/**
 * Saturates random expressions over all types. {@code -Dsaturation.count=100000} is the long run.
 */
class SaturationTest {
  private static final int COUNT = Integer.getInteger("saturation.count", 500);
  private static final long SEED = Long.getLong("fuzz.seed", 1);
  private static final int POINTS = 8;

  @Test
  void symbolicKeepsEveryValue() {
    Saturator<UOp, Object> saturator =
        Saturator.of(Symbolic.symbolic())
            .maxIterations(6)
            .maxNodes(400)
            .timeout(Duration.ofDays(1));
    // Any term of the input's class must do, so one cost looks for odd ones.
    Saturator<UOp, Object> capricious =
        saturator.cost(
            (node, children) ->
                1
                    + Math.floorMod(UOpIr.INSTANCE.operationName(node).hashCode(), 23)
                    + Arrays.stream(children).sum());
    RandomGraphs graphs = new RandomGraphs(SEED, DType.scalars(), true);
    int simplified = 0;
    for (int i = 0; i < COUNT; i++) {
      UOp input = graphs.next();
      Saturation<UOp> run = (i % 2 == 0 ? saturator : capricious).run(input);
      simplified += run.best().equals(input) ? 0 : 1;
      for (int j = 0; j < POINTS; j++) {
        Map<String, ConstValue> point = graphs.point(UOpIr.INSTANCE.topologicalOrder(input));
        Optional<List<ConstValue>> expected = Evaluator.evaluateLanes(input, point);
        for (UOp output : List.of(run.best(), run.bestShared())) {
          assertThat(output.dtype()).isEqualTo(input.dtype());
          if (expected.isPresent() && !expected.equals(Evaluator.evaluateLanes(output, point))) {
            throw new AssertionError(
                FuzzTest.show(input) + " is not " + FuzzTest.show(output) + " at " + point);
          }
        }
      }
    }
    assertThat(simplified).isGreaterThan(COUNT / 2);
  }
}
