package dev.regraft.symbolic.tensor;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.GraphRewrite.graphRewriteBottomUp;
import static dev.regraft.symbolic.tensor.LoweringTest.parse;

import dev.regraft.symbolic.Axis;
import dev.regraft.symbolic.AxisKind;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Bufferize;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.Contract;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Evaluator;
import dev.regraft.symbolic.Flip;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Permute;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.ReduceOp;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.Unroll;
import dev.regraft.symbolic.VConst;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Each matcher alone. */
class MatchersTest {
  private static final UOp I = Range.of(UOp.index(2), 100, AxisKind.LOOP);
  private static final UOp J = Range.of(UOp.index(3), 101, AxisKind.LOOP);
  private static final UOp K = Range.of(UOp.index(3), 102, AxisKind.REDUCE);
  private static final UOp X = UOp.variable("x", DType.INT32.tensor(List.of(2, 3)));

  private static UOp at(UOp tensor, UOp... indices) {
    return Index.of(tensor, List.of(indices), Optional.empty());
  }

  private static UOp buffer(UOp compute, UOp... ranges) {
    return Bufferize.of(compute, List.of(ranges));
  }

  @Test
  void rangeifyStopsAtMovement() {
    UOp graph = parse("x in int32[3]; flip(x, [0]) + 1");
    UOp i = Range.of(UOp.index(3), 0, AxisKind.LOOP);
    assertThat(
            graphRewriteBottomUp(
                Lowering.applyRangeifyPatterns(), graph, RangeifyContext.of(graph)))
        .isEqualTo(buffer(at(graph.sources().get(0), i).add(1), i));
  }

  @Test
  void movementOnlyChangesIndices() {
    UOp moved = at(Flip.of(Permute.of(X, List.of(1, 0)), List.of(0)), J, I);
    assertThat(graphRewrite(Lowering.movementOpPatterns(), moved))
        .isEqualTo(at(X, I, Symbolic.simplify(UOp.index(2).sub(J))));
  }

  @Test
  void foldingDropsConstantsCopiesAndOwnElements() {
    UOp seven = UOp.constant(DType.INT32, 7);
    UOp negated = at(X, I, J).neg();
    assertThat(graphRewrite(Lowering.bufferFolding(), at(buffer(seven, J), K))).isEqualTo(seven);
    assertThat(graphRewrite(Lowering.bufferFolding(), buffer(at(X, I, J), I, J))).isEqualTo(X);
    assertThat(graphRewrite(Lowering.bufferFolding(), at(buffer(negated, I, J), I, J)))
        .isEqualTo(negated);
  }

  @Test
  void deadAxesGo() {
    UOp column = at(X, I, UOp.index(0));
    UOp k = UOp.variable("k", 0, 1);
    assertThat(graphRewriteBottomUp(Lowering.deadAxisRemoval(), at(buffer(column, I, J), k, K)))
        .isEqualTo(at(buffer(column, I), k));
  }

  @Test
  void removalInlinesArithmeticButNoReduction() {
    UOp k = UOp.variable("k", 0, 1);
    assertThat(graphRewrite(Lowering.bufferRemoval(), at(buffer(at(X, I, J).neg(), I, J), k, K)))
        .isEqualTo(at(X, k, K).neg());
    UOp sums = at(buffer(Reduce.of(at(X, I, K), List.of(K), ReduceOp.ADD), I), k);
    assertThat(graphRewrite(Lowering.bufferRemoval(), sums)).isSameInstanceAs(sums);
  }

  @Test
  void aSumUnderAnyLinearBoundIsACount() {
    UOp r = Range.of(UOp.index(7), 0, AxisKind.REDUCE);
    UOp n = UOp.variable("n", -25, 25);
    for (BinaryOp op : List.of(BinaryOp.LT, BinaryOp.LE, BinaryOp.GT, BinaryOp.GE, BinaryOp.EQ)) {
      for (int slope : new int[] {-3, -1, 1, 2}) {
        UOp value = r.mul(slope).apply(op, n).where(UOp.index(10), UOp.index(1));
        UOp closed =
            graphRewrite(
                Symbolic.symbolic().plus(Lowering.bufferRemoval()),
                Reduce.of(value, List.of(r), ReduceOp.ADD));
        for (long bound = -25; bound <= 25; bound++) {
          Map<String, ConstValue> given = Map.of("n", ConstValue.of(bound));
          long expected = 0;
          for (int i = 0; i < 7; i++) {
            UOp term = UOpIr.INSTANCE.substitute(value, Map.of(r, UOp.index(i)));
            expected += Evaluator.evaluate(term, given).orElseThrow().asLong();
          }
          assertThat(Evaluator.evaluate(closed, given)).hasValue(ConstValue.of(expected));
        }
      }
    }
  }

  private static UOp unroll(int id, long... values) {
    List<ConstValue> lanes = LongStream.of(values).mapToObj(ConstValue::of).toList();
    return Unroll.of(
        VConst.of(lanes, DType.INT32.vector(values.length)), List.of(new Axis(id, values.length)));
  }

  private static List<Long> lanes(UOp vector) {
    return Evaluator.evaluateLanes(vector, Map.of()).orElseThrow().stream()
        .map(ConstValue::asLong)
        .toList();
  }

  @Test
  void expansionCarriesThreeAxesThroughASum() {
    UOp sum = unroll(0, 100, 200).add(unroll(1, 10, 20)).add(unroll(2, 1, 2));
    Unroll expanded = (Unroll) graphRewrite(Lowering.doExpand(), sum);
    assertThat(expanded.axes())
        .containsExactly(new Axis(0, 2), new Axis(1, 2), new Axis(2, 2))
        .inOrder();
    assertThat(lanes(expanded.src()))
        .containsExactly(111L, 112L, 121L, 122L, 211L, 212L, 221L, 222L)
        .inOrder();
  }

  @Test
  void contractionOrdersTheLanesAndBroadcastsOtherAxes() {
    UOp sum = unroll(0, 10, 20).add(unroll(1, 1, 2));
    UOp swapped = Contract.of(sum, List.of(new Axis(1, 2), new Axis(7, 2), new Axis(0, 2)));
    assertThat(lanes(graphRewrite(Lowering.doExpand(), swapped)))
        .containsExactly(11L, 21L, 11L, 21L, 12L, 22L, 12L, 22L)
        .inOrder();
  }

  @Test
  void aPartialContractionLeavesTheOtherAxisUnrolled() {
    UOp rows = Contract.of(unroll(0, 10, 20).add(unroll(1, 1, 2, 3)), List.of(new Axis(0, 2)));
    UOp doubled = rows.add(rows);
    UOp all = Contract.of(doubled.gep(0).add(doubled.gep(1)), List.of(new Axis(1, 3)));
    assertThat(lanes(graphRewrite(Lowering.doExpand(), all)))
        .containsExactly(64L, 68L, 72L)
        .inOrder();
  }

  @Test
  void noOperationIsLeftOnAVectorOfBooleans() {
    UOp v = ((Unroll) unroll(0, 1, 5, 9)).src();
    UOp choice = v.gt(2).and(v.lt(7).not()).where(v, v.neg()).add(v.eq(5).cast(DType.INT32));
    UOp scalar = graphRewrite(Lowering.boolDevectorize(), choice);
    assertThat(lanes(scalar)).containsExactly(-1L, -4L, 9L).inOrder();
    assertThat(UOpIr.INSTANCE.topologicalOrder(scalar).stream().map(UOp::dtype).toList())
        .doesNotContain(DType.BOOL.vector(3));
  }

  @Test
  void unrollingTurnsTheInnerLoopIntoVectors() {
    assertThat(Lowering.lower(parse("x in float32[4]; sqrt(x)")).unrolled().print())
        .contains("buf0[{0, 1, 2, 3}] = sqrt(x[{0, 1, 2, 3}])");
  }
}
