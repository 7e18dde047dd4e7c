package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.symbolic.linear.Prospects;
import dev.regraft.symbolic.text.Problem;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Extremes, quotients, conditions and polynomials, whose smaller forms take a search. */
class SearchTest {
  private static final String VARIABLES =
      "a in 0..999; b in 0..999; c in 0..999; x in -999..999; y in -999..999; z in -999..999;"
          + " m in 1..64; n in 1..64; h in 1..2048; u in 0..100000; p in bool; q in bool; f in float32; ";

  private static UOp parse(String text) {
    return Problem.parse(VARIABLES + text).result();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
      # A term cancels inside an extreme or a choice.
      max(a + b, c) - b => max(a, c - b)
      max(x, y - 9) + 9 => max(y, x + 9)
      min(3 - x*5, 0) + x*5 => min(x*5, 3)
      7 - min(7 - x, 3) => max(x, 4)
      x - max(y, x + y) => min(x, 0) - y
      (p ? x + y : y) - y => p ? x : 0
      # Pairs of extremes.
      min(a + 7, b + 2) - min(a, b - 5) => 7
      min(a, b) + max(a, b) => a + b
      max(x, y) + z + min(x + 1, y + 1) => x + y + z + 1
      max(x, 0) - max(-x, 0) => x
      x + y - max(x, y) => min(x, y)
      min(x, y)*max(x, y) => x*y
      min(x, y) < max(x, y) => x != y
      # Nested and distributed extremes.
      min(min(a, b) + 3, a) => min(a, b + 3)
      max(min(a, b), min(a, c)) => min(a, max(b, c))
      min(min(max(x, y), a), max(z, x)) => min(a, max(x, min(y, z)))
      max(min(x, y) + 1, min(x + 1, z)) => min(x + 1, max(z, y + 1))
      max(min(max(min(x, 10), 0), 8), 2) => min(max(x, 2), 8)
      min(max(min(x, y), z), y) => min(y, max(x, z))
      # A common divisor, factor or term under them.
      max(a/6, b/6) => max(a, b)/6
      max(a/-6, b/-6) => min(a, b)/-6
      min(a/4, b/4 + 2) => min(a, b + 8)/4
      max(max(a/6, c), b/6) => max(c, max(a, b)/6)
      min(x*-3, y*-3) => max(x, y)*-3
      min(x*4 + 1, y*4 + 5) => min(y, x - 1)*4 + 5
      min(x*n, y*n) => n*min(x, y)
      min(x - y, x - z) => x - max(y, z)
      max(a*4, b)/4 => max(a, b/4)
      p ? x*y : x*z => x*(p ? y : z)
      # A multiple that a remainder leaves.
      (a - a%7) % 7 => 0
      (x - x%14) % 7 => 0
      (a + b - a%7) % 7 => b%7
      (a - a%n)/n => a/n
      (a + (4 - a%4)%4)/4 => (a + 3)/4
      a*4%10 => a*4%10
      # Part of the dividend outside.
      a - (a + b)/3*3 => (a + b)%3 - b
      x*5 - (x + y)/2*10 => ((x + y)%2 - y)*5
      a - (a + b)/n*n => (a + b)%n - b
      (a + a/2)/2 => a*3/4
      # Neighbouring quotients, and parity.
      a/2 + (a + 1)/2 => a
      a%2 + (a + 1)%2 => 1
      u/3 + b + (u + 1)/3 + (u + 2)/3 => b + u
      (u + 1)/2 - u/2 => u%2
      u/4 + (u + 2)/4 => u/2
      (a + 100)/77 - a/77 => (a%77 + 100)/77
      u/4 - u/8*2 => u/4%2
      # A rounded value beside its source.
      a/8*8 < a => a%8 >= 1
      (u + 3)/4*4 == u => u%4 < 1
      a/n*n < a => a%n >= 1
      min(u, u/n*n) => n*(u/n)
      u%8 == u => u < 8
      a/3 < b*3 => a < b*9
      # Conditions that pin a value.
      a/4 == 5 && a%4 == 2 => a == 22
      u/128 != 3 || p || u%128 != 100 => u != 484 || p
      a/8 == b && a%8 == 4 => a == b*8 + 4
      u >= 23 && u < 28 && u%5 == 2 => u == 27
      u/8 < 3 || (u/8 == 3 && u%8 < 4) => u < 28
      u%2 == 0 && u%3 == 0 => u%6 < 1
      x < y || x == y => x <= y
      x < y && y < z && z < x => false
      # A branch knows its condition.
      a >= b ? max(a, b) : 0 => b <= a ? a : 0
      min(a, b) > 1 ? (a > 1 ? 1 : 2) : 0 => min(a, b) >= 2 ? 1 : 0
      x < y && y < z ? (x < z ? a : b) : c => x < y && y < z ? a : c
      a < n ? a%n : b => a < n ? a : b
      u%4 == 0 ? u/4 : u/4 + 1 => (u + 3)/4
      x < y ? y - x : 0 => max(y - x, 0)
      a >= b ? float32(max(a, b)) : f => b <= a ? float32(a) : f
      min(a, b) > 1 ? (a > 1 ? f*f : -f) : f => min(a, b) >= 2 ? f*f : f
      # Polynomials.
      2*h*h - h != 0 => true
      (u*u + 20*u + 100) % (u + 10) => 0
      (u*u + 20*u + 103)/(u + 10) => u + 10
      (h*h - n*n)/(h + n) => h - n
      t = (u + 1)/2; (64*t*t + 128*t + 64) % (t + 1) == 0 => true
      (a + b)*(a - b) - a*a + b*b => 0
      (h*n - 1)/n => h - 1
      h*n*m >= h*m => true
      h*n < h*m => n < m
      h*h > 16 => h >= 5
      a%m*n + b%n < m*n => true
      """)
  void simplifies(String input, String expected) {
    UOp before = parse(input);
    UOp after = GraphRewrite.graphRewrite(Symbolic.symbolic(), before);
    assertThat(FuzzTest.show(after)).isEqualTo(FuzzTest.show(parse(expected)));
    RandomGraphs graphs = new RandomGraphs(1, List.of(), false);
    for (int i = 0; i < 50; i++) {
      Map<String, ConstValue> point = graphs.point(UOpIr.INSTANCE.topologicalOrder(before));
      assertThat(Evaluator.evaluate(after, point)).isEqualTo(Evaluator.evaluate(before, point));
    }
  }

  /** Each differs from a smaller expression at so few points that no first sample shows it. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "u*3 == a*7 + 50000 ? u + 1 : u",
        "u%1000 == 777 && u%999 == 800",
        "min(u, 99999) + u/100000*7",
        "u*u == a*49729 && u > 0"
      })
  void aGuessThatFitsTheSamplesIsNotTakenOnTrust(String input) {
    UOp before = parse(input);
    UOp after = Symbolic.simplify(before);
    for (long[] at : new long[][] {{16_669, 1}, {23_777, 0}, {100_000, 0}, {446, 4}}) {
      Map<String, ConstValue> point = Map.of("u", ConstValue.of(at[0]), "a", ConstValue.of(at[1]));
      assertThat(Evaluator.evaluate(after, point)).isEqualTo(Evaluator.evaluate(before, point));
    }
  }

  @Test
  void looksAtTheTopOfADeepGraph() {
    UOp deep = parse("x");
    for (int i = 0; i < 300; i++) {
      deep = deep.mul(7).add(UOp.variable("v" + i, -9, 9)).div(9);
    }
    deep = Symbolic.simplify(deep);
    UOp y = parse("y");
    assertThat(Symbolic.simplify(deep.min(y).add(deep.max(y)))).isEqualTo(y.add(deep));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t = a*56 + b; t/57*28 + t%57/3*2 + c*4096",
        "(a*8 + b/9)%58*3 + b%9 - 7",
        "t = a*16 + b; t < 50 && (t + 1)%17 < 14 && c >= 2",
        "a >= 2 && a < 33 && a%2 == 0 && b%2 == 0",
        "a/n*m + b%n"
      })
  void plainIndicesStartNoSearch(String input) {
    for (UOp node : UOpIr.INSTANCE.topologicalOrder(Symbolic.simplify(parse(input)))) {
      assertWithMessage("%s", node).that(Prospects.hasAny(node)).isFalse();
    }
  }
}
