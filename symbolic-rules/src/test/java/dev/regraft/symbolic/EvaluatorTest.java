package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.symbolic.text.Problem;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluatorTest {
  private static Optional<ConstValue> evaluate(String text) {
    return Evaluator.evaluate(Problem.parse(text).result(), Map.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          5 % -4 => 1
          -5 % 4 => -1
          -7 / 2 => -3
          1 / 0 => none
          true ? 1 : 1 % 0 => none
          9223372036854775807 + 1 => none
          -9223372036854775808 / -1 => none
          -9223372036854775808 / -9223372036854775808 => 1
          1 << -1 => none
          1 << 63 => none
          -8 >> 1 => -4
          pow(3, 4) => 81
          pow(3, -1) => none
          pow(3, 40) => none
          pow(int8(3), 5) => -13
          int8(16) * 16 => 0
          int8(-128) / -1 => -128
          abs(int8(-128)) => -128
          int32(1) << 33 => 2
          uint8(3) - 4 => 255
          not(uint16(1)) => 65534
          uint64(-1) / 2 => 9223372036854775807
          uint64(-1) > 1 => true
          uint64(-1) >> 63 => 1
          sign(uint64(-1)) => 1
          float32(uint64(-1)) == 18446744073709551616.0 => true
          uint64(1e19) / 10 => 1000000000000000000
          int8(1000.5) => 127
          uint8(-3.5) => 0
          int32(nan) => 0
          bool(-0.0) => false
          bitcast_int32(float32(1.0)) => 1065353216
          bitcast_float64(int64(-9223372036854775808)) => -0.0
          max(-0.0, 0.0) => 0.0
          min(0.0, -0.0) => -0.0
          max(nan, 1.0) => NaN
          nan < nan || nan == nan => false
          float32(16777216.0) + 1.0 == 16777216.0 => true
          -5.5 % 2.0 => -1.5
          round(2.5) + round(3.5) => 6.0
          trunc(-0.5) => -0.0
          floor(-0.5) + ceil(1.5) => 1.0
          log2(536870912.0) => 29.0
          log2(0.0) => -Infinity
          exp2(-3.0) + rsqrt(4.0) + reciprocal(4.0) + square(3.0) + sqrt(16.0) => 13.875
          exp(0.0) + log(1.0) + sin(0.0) + cos(0.0) + tan(0.0) => 2.0
          pow(1.0, nan) => 1.0
          mul_acc(2, 3, 4) => 10
          """)
  void definesEachOperation(String text, String value) {
    assertThat(evaluate(text).map(ConstValue::toString).orElse("none")).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "0.5, 0.5204998778130465",
    "-1.0, -0.8427007929497149",
    "3.0, 0.9999779095030014",
    "inf, 1"
  })
  void erfIsAccurate(String x, double expected) {
    assertThat(evaluate("erf(" + x + ")").orElseThrow().asDouble()).isWithin(1e-14).of(expected);
  }

  /** The known answers of Random123 for threefry2x32 with 20 rounds, with word 1 written first. */
  @ParameterizedTest
  @CsvSource({
    "0000000000000000, 0000000000000000, 99ba4efe6b200159",
    "ffffffffffffffff, ffffffffffffffff, bb002be71cb996fc",
    "85a308d3243f6a88, 0370734413198a2e, 483df7a0c4923a9c",
  })
  void threefryGivesThePublishedVectors(String counter, String key, String expected) {
    assertThat(Evaluator.binary(BinaryOp.THREEFRY, DType.UINT64, hex(counter), hex(key)))
        .hasValue(hex(expected));
  }

  private static ConstValue hex(String digits) {
    return ConstValue.of(Long.parseUnsignedLong(digits, 16));
  }

  @Test
  void evaluatesLanes() {
    UOp v = UOp.variable("v", DType.INT8.vector(3));
    Map<String, ConstValue> lanes = Map.of("v", ConstValue.of(1), "v.2", ConstValue.of(127));
    assertThat(Evaluator.evaluateLanes(v.add(1).gep(2, 0), lanes).orElseThrow())
        .containsExactly(ConstValue.of(-128), ConstValue.of(2))
        .inOrder();
  }

  @Test
  void refusesMissingAndOutOfRangeInputs() {
    UOp a = UOp.variable("a", 0, 3);
    assertThrows(IllegalArgumentException.class, () -> Evaluator.evaluate(a, Map.of()));
    assertThrows(
        IllegalArgumentException.class, () -> Evaluator.evaluate(a, Map.of("a", ConstValue.of(4))));
  }
}
