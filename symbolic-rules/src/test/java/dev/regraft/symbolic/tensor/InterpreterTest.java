package dev.regraft.symbolic.tensor;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.symbolic.tensor.LoweringTest.parse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.symbolic.AxisKind;
import dev.regraft.symbolic.Buffer;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.End;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Kernel;
import dev.regraft.symbolic.Load;
import dev.regraft.symbolic.LoadGated;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Store;
import dev.regraft.symbolic.StoreGated;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterpreterTest {
  private static final Buffer IN = Buffer.of("in", DType.INT32.pointer(), 3);
  private static final Buffer OUT = Buffer.of("out", DType.INT32.pointer(), 3);
  private static final UOp I = Range.of(UOp.index(3), 0, AxisKind.LOOP);
  private static final Map<String, double[]> INPUTS = Map.of("in", new double[] {1, 2, 3});

  private static Program loop(UOp store) {
    Kernel kernel = Kernel.of(End.of(store, List.of(I)), List.of(OUT, IN));
    return new Program(List.of(kernel), OUT, List.of(3));
  }

  private static String refusal(Program program, Map<String, double[]> inputs) {
    return assertThrows(IllegalArgumentException.class, () -> program.run(inputs)).getMessage();
  }

  @Test
  void countsArithmeticOnValuesAlone() {
    Program.Outcome outcome =
        loop(Store.of(OUT, I, Load.of(IN, UOp.index(2).sub(I)).mul(10))).run(INPUTS);
    assertThat(outcome.values()).isEqualTo(new double[] {30, 20, 10});
    assertThat(outcome.arithmetic()).isEqualTo(3);
    assertThat(outcome.kernels()).isEqualTo(1);
  }

  @Test
  void checksEveryAccessThatIsNotGatedOff() {
    Program load = loop(Store.of(OUT, I, Load.of(IN, I.add(1))));
    assertThat(assertThrows(IndexOutOfBoundsException.class, () -> load.run(INPUTS)))
        .hasMessageThat()
        .isEqualTo("a load at 3 is outside in, which has 3 elements");
    Program store = loop(Store.of(OUT, I.sub(1), Load.of(IN, I)));
    assertThat(assertThrows(IndexOutOfBoundsException.class, () -> store.run(INPUTS)))
        .hasMessageThat()
        .startsWith("a store at -1 is outside out");
    Program gated =
        loop(StoreGated.of(OUT, I.sub(1), LoadGated.of(IN, I.add(1), I.lt(2)), I.gt(0)));
    assertThat(gated.run(INPUTS).values()).isEqualTo(new double[] {3, 0, 0});
  }

  @Test
  void refusesMovementAndOpenLoops() {
    UOp flipped = Index.of(parse("flip(full(1, [3]), [0])"), List.of(I), Optional.empty());
    assertThat(refusal(loop(Store.of(OUT, I, flipped)), INPUTS)).contains("cannot run Index(Flip(");
    UOp stray = Range.of(UOp.index(3), 9, AxisKind.LOOP);
    assertThat(refusal(loop(Store.of(OUT, stray, Load.of(IN, I))), INPUTS)).contains("[9]");
  }

  @Test
  void refusesInputsThatDoNotFit() {
    Program copy = loop(Store.of(OUT, I, Load.of(IN, I)));
    assertThat(refusal(copy, Map.of())).isEqualTo("the input 'in' is missing");
    assertThat(refusal(copy, Map.of("in", new double[2])))
        .isEqualTo("the input 'in' has 2 values, and needs 3");
    assertThat(refusal(copy, Map.of("in", new double[] {0, 1.5, 0}))).contains("1.5 at position 1");
    assertThat(refusal(copy, Map.of("in", new double[] {0, 0, 3e9}))).contains("at position 2");
  }

  @Test
  void refusesTooMuchMemoryOrWorkBeforeItStarts() {
    assertThat(refusal(Lowering.lower(parse("full(1, [5000,5000])")), Map.of()))
        .isEqualTo("buf0 needs 25000000 elements, and the interpreter's limit is 16777216");
    String pairs =
        "x in float32[200000,1]; a = expand(x, [200000,200000]); sum(a * permute(a, [1,0]), [0,1])";
    assertThat(refusal(Lowering.lower(parse(pairs)), Map.of("x", new double[200000])))
        .startsWith("the kernels may take ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sum(pad(%s, [[1000,1000],[0,0]]), [0])",
        "amax(flip(pad(%s, [[0,0],[3000,0]]), [1]), [1])",
        "sum(pad(%s, [[30,20],[40,50]]), [0,1])",
        "sum(reshape(pad(%s, [[1500,1499],[0,0]]), [60,50]), [0,1])"
      })
  void doesNotChargeForLoopsBehindAClosedGate(String layer) {
    String nested = layer.formatted(layer.formatted(layer.formatted(layer.formatted("x"))));
    Program program = Lowering.lower(parse("x in float32[1,1];" + nested));
    Map<String, double[]> inputs = Map.of("x", new double[] {7});
    assertThat(program.run(inputs).values()).isEqualTo(new double[] {7});
    assertThat(program.unrolled().run(inputs).values()).isEqualTo(new double[] {7});
  }

  @Test
  void chargesForLoopsBehindAnOpenGate() {
    String pairs = "x in float32[200000,1]; a = expand(x, [200000,200000]);";
    String padded = "sum(pad(sum(a * permute(a, [1,0]), [1]), [[1000,1000],[0,0]]), [0])";
    assertThat(refusal(Lowering.lower(parse(pairs + padded)), Map.of("x", new double[200000])))
        .startsWith("the kernels may take ");
  }
}
