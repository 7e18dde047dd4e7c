package dev.regraft.symbolic.tensor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.symbolic.tensor.RandomProgramsTest.assertComputes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.symbolic.Copy;
import dev.regraft.symbolic.Pad;
import dev.regraft.symbolic.Shrink;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.text.Problem;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LoweringTest {
  private static final String SOFTMAX =
      "e = exp2(x - expand(amax(x, [1]), [4,6])); e / expand(sum(e, [1]), [4,6])";

  static UOp parse(String text) {
    return Problem.parse(text).result();
  }

  /** Lowers a program, and checks its values with and without unrolling. */
  private static Program lower(String text) {
    UOp graph = parse(text);
    Program program = Lowering.lower(graph);
    assertComputes(graph, program, 1);
    assertComputes(graph, program.unrolled(), 2);
    return program;
  }

  private static long arithmetic(UOp graph) {
    return Lowering.lower(graph).run(Direct.inputs(graph, new Random(0))).arithmetic();
  }

  private static String matmul(String a, String b, int n) {
    return "reshape(sum(expand(reshape(%s, [N,N,1]), [N,N,N]) * expand(reshape(%s, [1,N,N]), [N,N,N]), [1]), [N,N])"
        .formatted(a, b)
        .replace("N", Integer.toString(n));
  }

  /** 1 to 6, as a running sum of ones. */
  private static String arange() {
    return "sum(shrink(reshape(shrink(reshape(expand(reshape(pad(full(1, [6]), [[5,0]]), [1,11]),"
        + " [7,11]), [77]), [[0,72]]), [6,12]), [[0,6],[0,6]]), [0])";
  }

  @Test
  void aMatmulIsOneKernel() {
    assertThat(
            lower("a in int32[3,3]; b in int32[3,3]; max(" + matmul("a", "b", 3) + ", 0)")
                .kernels())
        .hasSize(1);
  }

  @Test
  void theMaximumAndTheSumOfASoftmaxShareAKernel() {
    assertThat(Lowering.lower(parse("x in float32[4,6]; " + SOFTMAX)).kernels()).hasSize(2);
  }

  @Test
  void aReductionIsNeverRepeated() {
    UOp centred =
        parse("x in int32[500]; x - expand(reshape(reshape(sum(x, [0]), []), [1]), [500])");
    assertThat(arithmetic(centred)).isEqualTo(1000);
    UOp chain = parse("a in int32[9,9]; " + matmul(matmul("a", "a", 9), "a", 9));
    assertThat(arithmetic(chain)).isEqualTo(Lowering.unfusedArithmetic(chain));
  }

  @Test
  void paddingDoesNotRepeatAReduction() {
    String padded = "x in int32[1,500]; pad(sum(x, [1]), [[300,299],[0,0]])";
    assertThat(lower(padded).kernels()).hasSize(1);
    assertThat(arithmetic(parse(padded))).isEqualTo(500 + 600);
  }

  @Test
  void disjointSlicesOfAReductionAreFused() {
    String gated =
        "x in int32[8,5]; s = sum(x, [1]); shrink(s, [[0,4],[0,1]]) * shrink(s, [[4,8],[0,1]])";
    assertThat(lower(gated).kernels()).hasSize(1);
    assertThat(arithmetic(parse(gated))).isEqualTo(40 + 4);
  }

  @Test
  void arangeAndMasksNeedNoLoopOfTheirOwn() {
    Program masked =
        lower(
            "x in int32[6,6]; n = "
                + arange()
                + "; expand(n, [6,6]) < expand(reshape(n, [6,1]), [6,6]) ? x : 0");
    assertThat(masked.kernels()).hasSize(1);
    assertThat(masked.print()).doesNotContain("acc");
  }

  @Test
  void aSumOfAMaskIsACountUnlessItsBoundMayWrap() {
    String mask = "n in int32[4,1]; r = expand(" + arange() + ", [4,6]); ";
    assertThat(lower(mask + "sum(int32(r*2 - 3 < expand(n, [4,6])), [1])").print())
        .doesNotContain("acc");
    assertThat(lower(mask + "sum(int32(r*1000000000 < expand(n, [4,6])), [1])").print())
        .contains("acc");
  }

  @Test
  void noCopiesOfInfinityAddUpToZero() {
    lower("sum(pad(full(inf, [2,2]), [[1,0],[1,1]]), [1])");
    lower("x in float32[0]; sum(expand(reshape(amax(x, [0]), [1,1]), [1,0]), [1])");
  }

  @Test
  void paddingIsAGatedLoad() {
    assertThat(lower("x in float32[3]; pad(x, [[2,0]])").print())
        .isEqualTo(
            """
            kernel 0(buf0: float32[5], x: float32[3]):
              for i0 < 5:
                buf0[i0] = i0 >= 2 ? x[i0 - 2] : 0
            result buf0: float32[5]""");
  }

  @Test
  void paddingSurroundsTheComputedValue() {
    lower("x in float32[3]; pad(exp2(x), [[2,1]])");
    lower("n in int32[3]; pad(7 / (n*n + 1) + n % (n | 1), [[2,1]])");
  }

  @Test
  void contiguousStoresAComputedValueAlone() {
    assertThat(lower("x in int32[4]; contiguous(x + 1) * 2").kernels()).hasSize(2);
    assertThat(lower("x in int32[4]; reshape(contiguous(contiguous(x + 1)), [2,2])").kernels())
        .hasSize(1);
    assertThat(lower("x in int32[4]; contiguous(x) * 2").kernels()).hasSize(1);
    assertThat(lower("x in int32[4]; reshape(x, [2,2])").kernels()).isEmpty();
  }

  @Test
  void aBufferLosesTheAxesThatItsValueIgnores() {
    Program program =
        lower(
            "x in int32[4,1]; t = expand(x, [4,50]); "
                + "t0 = t*t + 1; t1 = t0*t0 + 2; t2 = t1*t1 + 3; t3 = t2*t2 + 4; t4 = t3*t3 + 5; "
                + "t5 = t4*t4 + 6; t6 = t5*t5 + 7; t7 = t6*t6 + 8; t8 = t7*t7 + 9; t8 - flip(t8, [0])");
    assertThat(program.print()).startsWith("kernel 0(buf1: int32[4], x: int32[4]):");
  }

  @Test
  void namesOfBuffersAvoidThoseOfInputs() {
    assertThat(lower("buf0 in int32[2]; buf0 + 1").result().name()).isEqualTo("buf1");
  }

  @Test
  void repeatedStencilsDoNotBlowUp() {
    UOp x = parse("x in int32[16]; x");
    for (int layer = 0; layer < 60; layer++) {
      x = x.add(Shrink.of(Pad.of(x, List.of(List.of(1, 0))), List.of(List.of(0, 16))));
    }
    assertComputes(x, Lowering.lower(x), 0);
    assertThat(arithmetic(x)).isAtMost(6 * Lowering.unfusedArithmetic(x));
  }

  /** Allocation stands in for time: every pass allocates as it visits, and it hardly varies. */
  @Test
  void workGrowsLinearlyWithDepth() throws ReflectiveOperationException {
    for (String layer :
        List.of(
            "max(" + matmul("@", "w", 4) + ", 0.0) + @",
            "@ - expand(sum(@, [1]), [4,4])",
            "@ * @ + w",
            "permute(reshape(flip(permute(reshape(@ + w, [2,8]), [1,0]), [0]), [4,4]), [1,0])",
            "shrink(pad(exp2(@), [[1,0],[0,1]]), [[0,4],[0,4]]) + w")) {
      allocated(stack(layer, 50));
      long shallow = allocated(stack(layer, 100));
      assertWithMessage(layer).that(allocated(stack(layer, 400))).isLessThan(6 * shallow);
    }
  }

  @Test
  void aDeepGraphDoesNotOverflowTheStack() {
    UOp deep = stack("sin(@) + w", 5000);
    Program program = Lowering.lower(deep);
    assertThat(program.kernels()).hasSize(1);
    assertComputes(deep, program.unrolled(), 0);
  }

  private static UOp stack(String layer, int depth) {
    StringBuilder text = new StringBuilder("t0 in float32[4,4]; w in float32[4,4]; ");
    for (int i = 0; i < depth; i++) {
      text.append("t" + (i + 1) + " = " + layer.replace("@", "t" + i) + "; ");
    }
    return parse(text + "t" + depth);
  }

  private static long allocated(UOp graph) throws ReflectiveOperationException {
    // By reflection, since the module does not read java.management.
    Object threads =
        Class.forName("java.lang.management.ManagementFactory")
            .getMethod("getThreadMXBean")
            .invoke(null);
    Method bytes =
        Class.forName("com.sun.management.ThreadMXBean")
            .getMethod("getCurrentThreadAllocatedBytes");
    long before = (Long) bytes.invoke(threads);
    assertThat(Lowering.lower(graph).kernels()).isNotEmpty();
    return (Long) bytes.invoke(threads) - before;
  }

  @Test
  void refusesWhatItCannotLower() {
    assertThat(refusal(parse("i in 0..3; i"))).isEqualTo("the result is index, not a tensor");
    assertThat(refusal(Copy.of(parse("x in bool[2]; x"), 1))).isEqualTo("Copy cannot be lowered");
    assertThat(refusal(parse("full(1, [2000000000,2000000000])")))
        .endsWith("more than 2^40 elements");
  }

  private static String refusal(UOp graph) {
    return assertThrows(IllegalArgumentException.class, () -> Lowering.lower(graph)).getMessage();
  }
}
