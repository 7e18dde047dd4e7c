package dev.regraft.integration.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.integration.shapes.Code.Width.NARROW;
import static dev.regraft.integration.shapes.Code.Width.WIDE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.IrType;
import dev.regraft.integration.shapes.Code.Add;
import dev.regraft.integration.shapes.Code.Data;
import dev.regraft.integration.shapes.Code.Inlined;
import dev.regraft.integration.shapes.Code.Lit;
import dev.regraft.integration.shapes.Code.Loop;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class FieldsTest {
  private static final IrType<Code> IR = CodeIr.INSTANCE;
  private static final Code ONE = new Lit(1, WIDE, 1);
  private static final Code TWO = new Lit(2, WIDE, 9);
  private static final Code SUM = new Add(ONE, ONE, WIDE, 9);

  @RuleSet(ir = Code.class)
  @Patterns(
      """
      Add { left: Lit(a), right: Lit(b), width: NARROW } ~> Lit((byte) (a + b)),
      Add(Lit(a), Lit(b)) ~> Lit(a + b),
      Loop(start, Some(Lit(1)), body, step) ~> Loop(start, None, body, step),
      Loop(Some(start), Some(Lit(0)), _, _) ~> start,
      Loop(None, None, [], Some(step)) ~> Loop(None, None, [step], None),
      """)
  static final class Rules {}

  @Test
  void aResultTakesImplicitFieldsFromTheMatchedNode() {
    Code big = new Lit(100, NARROW, 1);
    assertThat(simplified(new Add(big, big, NARROW, 5))).isEqualTo(new Lit(-56, NARROW, 5));
    assertThat(simplified(new Add(big, big, WIDE, 6))).isEqualTo(new Lit(200, WIDE, 6));
  }

  @Test
  void aRebuildCarriesMetadata() {
    Code data = new Data(new int[0], 1, null);
    assertThat(simplified(new Add(SUM, data, NARROW, 4))).isEqualTo(new Add(TWO, data, NARROW, 4));
    assertThat(simplified(new Inlined(SUM, SUM))).isEqualTo(new Inlined(TWO, SUM));
  }

  @Test
  void equalityIgnoresMetadataAlone() {
    assertThat(IR.equal(ONE, new Lit(1, WIDE, 2))).isTrue();
    assertThat(IR.equal(ONE, new Lit(1, NARROW, 1))).isFalse();
    assertThat(IR.size(IR.merge(new Add(ONE, new Lit(1, WIDE, 2), WIDE, 3)))).isEqualTo(2);
  }

  @Test
  void arraysCompareByContentAndFloatsByBits() {
    Code data = new Data(new int[] {1}, Double.NaN, null);
    assertThat(IR.size(IR.merge(new Add(data, new Data(new int[] {1}, Double.NaN, null), WIDE, 1))))
        .isEqualTo(2);
    assertThat(IR.equal(data, new Data(new int[] {2}, Double.NaN, null))).isFalse();
    assertThat(IR.equal(new Data(new int[0], 0.0, "a"), new Data(new int[0], -0.0, "a"))).isFalse();
  }

  @Test
  void childrenOfEveryArityAreVisitedInOrder() {
    for (int present = 0; present < 8; present++) {
      Code before = loop(present, SUM);
      assertThat(simplified(before)).isEqualTo(loop(present, TWO));
      List<Code> numbered =
          IntStream.range(0, 2 + Integer.bitCount(present))
              .<Code>mapToObj(i -> new Lit(i, WIDE, 0))
              .toList();
      assertThat(IR.children(IR.withChildren(before, numbered))).isEqualTo(numbered);
    }
  }

  @Test
  void theSameChildrenInOtherFieldsMakeAnotherNode() {
    assertThat(IR.equal(loop(1, ONE), loop(2, ONE))).isFalse();
    assertThat(IR.equal(loop(1, ONE), loop(4, ONE))).isFalse();
  }

  @Test
  void someAndNoneServeForBothKindsOfAbsence() {
    Code never = new Lit(0, WIDE, 0);
    assertThat(simplified(new Loop(TWO, Optional.of(never), List.of(), null))).isEqualTo(TWO);
    assertThat(simplified(new Loop(null, Optional.of(ONE), List.of(), TWO)))
        .isEqualTo(new Loop(null, Optional.empty(), List.of(TWO), null));
  }

  @Test
  void aNullChildThatIsNotDeclaredIsExplained() {
    assertThat(
            assertThrows(NullPointerException.class, () -> simplified(new Add(ONE, null, WIDE, 1))))
        .hasMessageThat()
        .contains("@Nullable");
  }

  private static Code loop(int present, Code child) {
    return new Loop(
        (present & 1) == 0 ? null : child,
        (present & 2) == 0 ? Optional.empty() : Optional.of(child),
        List.of(child, child),
        (present & 4) == 0 ? null : child);
  }

  private static Code simplified(Code node) {
    return graphRewrite(FieldsTest_RulesMatcher.INSTANCE, node);
  }
}
