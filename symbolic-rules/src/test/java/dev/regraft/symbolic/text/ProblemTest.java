package dev.regraft.symbolic.text;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "i in 0..63; j in -3..3; t0 = i*4 + j; t0/4 + t0%4",
        "a in 0..9; b in 0..9; a - (b - 1) - a*(b*2)/-3",
        "a in 0..9; p in bool; (p ? a : 1) < 3 && !(p || a == 2) ? -a : p ? 1 : 2",
        "a in 0..9; (a & 3 | a ^ 1) << 2 >> a + 1",
        "t0 in 0..9; t1 = t0 + 1; max(t1, min(t1, 3))",
        "x in float32; sqrt(x)/0.1 + -inf*x - nan",
        "x in int8 -4..4; y in uint8; int8(5) + 3 + x*2 - bitcast_int8(not(y))",
        "p in bool; mul_acc(p ? float32(1.0) : 2.0, float32(p), 3.0)",
        "-9223372036854775808",
      })
  void printsWhatItRead(String line) {
    assertThat(Problem.parse(line).print()).isEqualTo(line);
  }

  @Test
  void followsJavasPrecedence() {
    UOp a = UOp.variable("a", 0, 9);
    UOp p = UOp.variable("p", DType.BOOL);
    assertThat(
            Problem.parse("a in 0..9; p in bool; p || p && p | p ^ p & a << 1 + -a*2 < 3 == p")
                .result())
        .isEqualTo(
            p.or(p.and(p.or(p.xor(p.and(a.shl(UOp.index(1).add(a.neg().mul(2))).lt(3).eq(p)))))));
  }

  @Test
  void takesUntidyLines() {
    assertThat(Problem.parse("\ufeff\ta  in 0 .. 9 ;\u00a0a+1 ; # why\r").print())
        .isEqualTo("a in 0..9; a + 1");
    assertThat(Problem.isBlank(" \t# only a comment")).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          a in 0..9; a + b => 16: unknown name 'b'
          a in 0..9; a + => 15: expected an expression, found the end of the line
          a in 0..9; (a => 14: expected ')', found the end of the line
          a in 0..9 => 10: expected a result, found the end of the line
          a in 0..9 a => 11: expected ';', found 'a'
          a in 9..0; a => 6: the range 9..0 of a is empty
          a in int8 0..200; a => 6: the range 0..200 of a is not a range of int8
          a in real; a => 6: expected a range or a type, found 'real'
          a in 0..1; a in 0..1; a => 12: 'a' is already defined
          a in 0..9; a + (a < 1) => 14: Add takes operands of one type, not index and bool
          a in 0..9; a ? 1 : 2 => 14: Where takes a boolean condition, not index
          a in 0..9; a && a => 14: '&&' takes booleans, not index
          a in int8; a + 300 => 14: 300 is outside the range of int8
          true < false => 6: Lt takes numbers, not bool
          max(1) => 1: max takes 2 arguments, not 1
          1 + foo(1) => 5: unknown function 'foo'
          1 $ 2 => 3: unexpected character '$'
          0x10 => 1: '0x10' is not a decimal number
          1; 2 => 4: expected nothing after the result, found '2'
          9223372036854775808 => 1: '9223372036854775808' does not fit in 64 bits
          """)
  void namesThePlaceAndTheCause(String line, String fault) {
    SyntaxException e = assertThrows(SyntaxException.class, () -> Problem.parse(line));
    assertThat(e.column() + ": " + e.getMessage()).isEqualTo(fault);
  }

  @Test
  void nestsUpToTheLimit() {
    int limit = Problem.MAX_NESTING;
    Problem deepest =
        Problem.parse("a in 0..1; " + "1 + 2*(".repeat(limit) + "a" + ")".repeat(limit));
    assertThat(Problem.parse(deepest.print())).isEqualTo(deepest);
    for (String opening : List.of("(", "-", "max(1, ", "true ? 1 : ")) {
      SyntaxException e =
          assertThrows(SyntaxException.class, () -> Problem.parse(opening.repeat(1_000_000)));
      assertThat(e).hasMessageThat().startsWith("nested deeper than 1000 levels");
    }
  }

  @Test
  void printsLongDeepAndSharedGraphs() {
    String sum = "a in 0..1; a" + " + a".repeat(100_000);
    assertThat(Problem.parse(sum).print()).isEqualTo(sum);
    UOp deep = UOp.variable("a", 0, 1);
    for (int i = 0; i < 50_000; i++) {
      deep = i < 200 ? deep.xor(deep) : deep.neg();
    }
    assertThat(Problem.parse(Problem.of(deep).print()).result()).isEqualTo(deep);
  }

  @Test
  void refusesToPrintWhatCouldNotBeRead() {
    assertThrows(
        IllegalArgumentException.class, () -> Problem.of(UOp.variable("a; b", 0, 1)).print());
    assertThrows(
        IllegalArgumentException.class,
        () -> new Problem(List.of(), UOp.variable("a", 0, 1)).print());
  }
}
