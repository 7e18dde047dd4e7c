package dev.regraft.symbolic.text;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TensorTextTest {
  private static String fault(String text) {
    return assertThrows(SyntaxException.class, () -> Problem.parse(text)).getMessage();
  }

  @Test
  void printsWhatItReads() {
    for (String text :
        List.of(
            "a in float32[2,3]; exp2(a - expand(amax(a, [1]), [2,3]))",
            "s in bool[]; pad(reshape(contiguous(detach(s)), [1]), [[1,2]])",
            "n in int32[2,2]; prod(shrink(flip(permute(n, [1,0]), []), [[0,1],[0,2]]), [0,1]) + 1",
            "sum(full(-inf, [0,2]), [0])",
            "full(int8(3), [2])")) {
      assertThat(Problem.parse(text).print()).isEqualTo(text);
    }
  }

  @Test
  void twoLiteralBranchesTakeTheShapeOfTheCondition() {
    Map.of("1 : 0", "int32[2]", "1 : 0.5", "float32[2]", "true : false", "bool[2]")
        .forEach(
            (branches, dtype) ->
                assertThat(
                        Problem.parse("m in bool[2]; m ? " + branches).result().dtype().toString())
                    .isEqualTo(dtype));
  }

  @Test
  void faultsNameTheOperationAndBothShapes() {
    String a = "a in float32[2,3]; ";
    assertThat(fault(a + "a + permute(a, [1,0])"))
        .isEqualTo("Add takes operands of one type, not float32[2,3] and float32[3,2]");
    assertThat(fault(a + "reshape(a, [5])"))
        .isEqualTo("Reshape cannot turn float32[2,3] into float32[5]");
    assertThat(fault(a + "expand(a, [4,3])"))
        .isEqualTo("Expand cannot turn float32[2,3] into float32[4,3]");
    assertThat(fault(a + "sum(a, [2])"))
        .isEqualTo("ReduceAxis takes distinct axes of float32[2,3], not [2]");
    assertThat(fault(a + "sum(a < 0.0, [0])")).isEqualTo("ReduceAxis takes numbers, not bool[2,3]");
    assertThat(fault(a + "shrink(a, [[0,3],[0,1]])")).contains("slices inside float32[2,3]");
  }

  @Test
  void refusesBadListsAndLiterals() {
    assertThat(fault("a in int32[-1]; a")).contains("cannot be negative");
    assertThat(fault("a in int32[3000000000]; a")).contains("too large");
    assertThat(fault("a in int32[2]; full(a, [2])")).isEqualTo("full takes a literal, not a");
    assertThat(fault("full(3000000000, [2])")).contains("outside the range of int32");
  }
}
