package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SymbolicTest {
  private static final String VARIABLES =
      "a in 0..10; b in 0..10; i in 0..999; j in 0..3; n in 1..64; s in -50..50; u in -9..-1; v in -9..-1;"
          + " p in bool; q in bool; f in float32; g in float32; k in int8; w in uint8; x in int32; y in int32; big in index; ";

  private static String simplify(PatternMatcher<UOp, Object> rules, String text) {
    Problem problem = Problem.parse(VARIABLES + text);
    String declarations = problem.withResult(UOp.index(0)).print();
    return problem
        .withResult(GraphRewrite.graphRewrite(rules, problem.result()))
        .print()
        .substring(declarations.length() - 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
      5 % -4 => 1
      int8(16) * 16 => int8(0)
      -9223372036854775808 / -9223372036854775808 => 1
      max(-0.0, 0.0) => 0.0
      i*0 == 5 => false
      (a*225 + i/4)*4 + i%4 => a*900 + i
      (i + a*(n*9 + 9)) % (n + 1) => i%(n + 1)
      (p ? a : b) + (p ? b : a) => a + b
      -(-u % -v) => u%v
      min(s + 3, i) <= max(s, a) + 3 => true
      max(min(a, s) + 1, s) > min(a, s) => true
      max(s*2, -s) < 0 => false
      min(max(s, a), max(i, a)) <= max(min(s, i), a) => true
      max(s, i) + min(s, i) == s + i => true
      min(big + 3, i) <= max(big, s) + 3 => true
      min(x, y) <= max(y, 7) => true
      a*2 + b + a - 7 + b*2 => (a + b)*3 - 7
      x + y - x*3 + 2*x => y
      k*64*4 => int8(0)
      w + 200 + 100 => w + 44
      (i*4 + j)/4 + (i*4 + j)%4 => i + j
      (i*4 + j)/8 => i/2
      (s*6 + 2)/4 => (s*3 + 1)/2
      s/3/5 => s/15
      s%12/4 => s/4%3
      (i/4 + 3)/5 => (i + 12)/20
      (i%12 + a)%4 => (a + i)%4
      ((i%12 + a)/3)%4 => (a + i)/3%4
      i/2%9/8 => i%18/16
      j%(n + 3) => j
      a*4 + j >= 1 => a + j >= 1
      (i*4 - a - 8)%2 == 0 => a%2 == 0
      s%4 >= 0 && p && s%4 < 1 => s%4 == 0 && p
      a*4 + j >= 9 && (i*64 + a*4 + j - 9)%64 < 7 => a*4 + j >= 9 && a < 4
      s%7 + a + s/7*7 => a + s
      s%3*2 + s/3%5*6 => s%15*2
      i + a - i/8*8 => a + i%8
      i%n + a + i/n*n => a + i
      i%(n*2) + b*n + i/(n*2)*(n*2) => i + b*n
      i + a - i/n*n => a + i%n
      s%n + s/n%6*n => s%(n*6)
      s%(n*4)%n => s%n
      s%(n*4)/n => s/n%4
      (a + 1)*b - b*a => b
      a*n + i + b*n => i + n*(a + b)
      s*s >= 0 => true
      max(a + i, a + 3) - a => max(i, 3)
      (a*n*6)/(n*4) => a*3/2
      (a*n + i%n)/n => a
      (j*3 + 3)/4 => j
      i*4 + j < 512 => i < 128
      s/4 > -2 => s >= -7
      !(a < b) => b <= a
      a*2 == b*4 + 1 => false
      i < 20 && p && i < 10 => p && i < 10
      i >= 3 && i < 4 => i == 3
      i < 8 && i%8 < a => i < 8 && i < a
      i < 5 || i >= 5 => true
      i < 8 ? i%8 : 0 => i < 8 ? i : 0
      s < a ? s : a => min(a, s)
      (p ? 2 : 3) < 3 => p
      p && (p || q) => p
      max(max(s, 2), 5) => max(s, 5)
      (i*4 + j) >> 2 => i
      (i*4 + j) & 3 => j
      int8(int32(k)) => k
      pow(f, 2.0) => f*f
      f/4.0 => f*0.25
      f*1.0 + -0.0 - -g => f + g
      (big + 1) + 2 => big + 3
      -(s/3) => s/-3
      a + s/-3 => a - s/3
      s/-3/-2 => s/6
      (i*2 - a + 10)%2 => a%2
      i/31 + a + i%31/28 => a + (i + 3)/31
      (i + 1)%4 < 1 => i%4 >= 3
      (i + 1)%4 == 2 => i%4 == 1
      """)
  void simplifies(String input, String expected) {
    assertThat(simplify(Symbolic.symbolic(), input)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5/0",
        "0/0",
        "0%0",
        "a/0",
        "9223372036854775807 + 1",
        "1 << 64",
        "1 << -1",
        "f < f",
        "f == f",
        "f + 0.0",
        "f*0.0",
        "f/f",
        "f - f",
        "f + 1.0 + 2.0",
        "f/3.0",
        "!(f < g)",
        "(a + b)/4",
        "(a*4 + s)/4",
        "x*2/2",
        "x/-3",
        "max(y, x + y) - y",
        "(x + 1)/2 + x/2",
        "s/2 + (s + 1)/2",
        "(x + x*x)/(x + 1)",
        "max(a/s, b/s)",
        "max(s, big + i) - i",
        "x < x + 1",
        "int32(int8(x))",
        "x >> 20 >> 20"
      })
  void leavesWhatWouldChangeAValue(String input) {
    assertThat(simplify(Symbolic.symbolic(), input)).isEqualTo(input);
  }

  /** Every point of cases that other simplifiers got wrong, or where a value is easily lost. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a in 0..10; b in 0..10; (-40 + a*2 + b*40) / 40",
        "a in -35..-4; b in -11..52; (a*3 + b*3 - 1) % 3",
        "a in -3..3; b in -9..9; a > 0 && b/max(a, 1) > 2",
        "a in 0..3; b in 0..9; (a > 0 ? 8 : b)/(a > 0 ? 2 : 1) + b/(a > 0 ? a : 1)",
        "a in 9223372036854775804..9223372036854775807; b in -3..0; a + b - 9223372036854775807 - b*2",
        "a in 0..3; b in 0..0; a*-2305843009213693952 + 2 < 2",
        "a in 0..7; b in 0..7; a < 4 && a%4 < 4 && b < a && b < 3"
      })
  void keepsEveryValue(String text) {
    Problem problem = Problem.parse(text);
    UOp result = Symbolic.simplify(problem.result());
    Var a = problem.declarations().get(0);
    Var b = problem.declarations().get(1);
    for (long i = 0; i <= a.vmax() - a.vmin(); i++) {
      for (long j = b.vmin(); j <= b.vmax(); j++) {
        Map<String, ConstValue> point =
            Map.of("a", ConstValue.of(a.vmin() + i), "b", ConstValue.of(j));
        assertWithMessage("%s at %s", result, point)
            .that(Evaluator.evaluate(result, point))
            .hasValue(Evaluator.evaluate(problem.result(), point).orElseThrow());
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
      f + 0.0 => f
      f*0.0 => float32(0.0)
      f/f => float32(1.0)
      1.0 + f + g - 3.0 => f + g + -2.0
      f < f => false
      """)
  void fastMathTakesFloatsForReals(String input, String expected) {
    assertThat(simplify(Symbolic.fastMath(), input)).isEqualTo(expected);
  }

  @Test
  void symbolicIsItsCategoriesInOrder() {
    assertThat(
            Stream.of(Category.values())
                .flatMap(category -> category.rules().rules().stream())
                .toList())
        .isEqualTo(Symbolic.fastMath().rules());
  }

  @Test
  void removesDeadRangesAndDecidedGates() {
    UOp buffer = Buffer.of("b", DType.FLOAT32.pointer(), 8);
    UOp once = Range.of(UOp.index(1), 0, AxisKind.REDUCE);
    UOp never = Range.of(UOp.index(0), 1, AxisKind.REDUCE);
    UOp loop = Range.of(UOp.index(8), 2, AxisKind.LOOP);
    UOp value =
        Reduce.of(
            LoadGated.of(buffer, once.mul(8).add(loop), loop.lt(8)), List.of(once), ReduceOp.ADD);
    assertThat(Symbolic.simplify(End.of(Store.of(buffer, loop, value), List.of(once, loop))))
        .isEqualTo(End.of(Store.of(buffer, loop, Load.of(buffer, loop)), List.of(loop)));
    assertThat(Symbolic.simplify(Reduce.of(value, List.of(never), ReduceOp.MUL)))
        .isEqualTo(UOp.constant(DType.FLOAT32, 1));
  }

  @Test
  void keepsAssumptionsOutOfLoads() {
    UOp i = UOp.variable("i", 0, 99);
    UOp guarded = i.lt(8).where(Load.of(Buffer.of("b", DType.INDEX.pointer(), 8), i.mod(8)), i);
    assertThat(Symbolic.simplify(guarded)).isEqualTo(guarded);
  }

  @Test
  void pushesALaneThroughSharedArithmeticOnce() {
    UOp x = UOp.variable("x", DType.FLOAT32);
    UOp vector = Vectorize.of(List.of(x.neg(), x));
    UOp scalar = x;
    for (int i = 0; i < 5_000; i++) {
      vector = vector.div(vector);
      scalar = scalar.div(scalar);
    }
    assertThat(Symbolic.simplify(vector.gep(1))).isEqualTo(scalar);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 1_000, 100_000})
  void takesLinearWorkOnALongSum(int variables) {
    int terms = 100_000;
    UOp sum = UOp.index(0);
    for (int i = 0; i < terms; i++) {
      sum = sum.add(UOp.variable("x" + i % variables, 0, 9).mul(i % 5 + 1));
    }
    Rewriter<UOp, Object> limited = Rewriter.of(Symbolic.symbolic()).maxRewrites(2L * terms);
    assertThat(limited.rewrite(sum).vmax()).isEqualTo(sum.vmax());
    UOp result = Symbolic.simplify(sum, limited::rewrite);
    assertThat(result.vmax()).isEqualTo(sum.vmax());
    assertThat(UOpIr.INSTANCE.size(result)).isAtMost(4 * variables);
  }
}
