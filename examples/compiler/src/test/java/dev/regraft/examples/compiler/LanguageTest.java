package dev.regraft.examples.compiler;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.ir.StackLimitException;
import dev.regraft.examples.compiler.machine.Code;
import dev.regraft.examples.compiler.syntax.Parser;
import dev.regraft.examples.compiler.syntax.SourceException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What programs mean, with values that depend on neither the interpreter nor the compiler. */
final class LanguageTest {
  private static final String LIBRARY =
      """
      fn minus(x, y) { x - y }
      fn shift(x) { let y = 1; x << y }
      fn bump(p) { p[0] = p[0] + 1; p[0] }
      fn box(x) { let p = alloc(1); p[0] = x; p }
      fn cell() { alloc(1) }
      fn viaCell() { cell() }
      fn sum(n) { if n == 0 { 0 } else { n + sum(n - 1) } }
      fn even(n) { if n == 0 { 1 } else { odd(n - 1) } }
      fn odd(n) { if n == 0 { 0 } else { even(n - 1) } }
      fn forever(n) { forever(n + 1) }
      """;

  /** Here x is 7 and y is -3. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "~>",
      textBlock =
          """
          1 + 2 * 3 << 1 & 15 | 16 ^ 1                       ~> 31
          x - 2 - 1                                          ~> 4
          (x > y) + 2 * (x <= y) + 4 * (x >= x) + 8 * (x != y) ~> 13
          0x7fffffffffffffff + x                             ~> -9223372036854775802
          -9223372036854775808 / (y + 2)                     ~> -9223372036854775808
          x * 0x4000000000000000                             ~> -4611686018427387904
          y / 2 * 10 + y % 2                                 ~> -11
          y / -9223372036854775808                           ~> 0
          x / 0 * 10 + x % 0                                 ~> 7
          (x << 65) + (y >> 1)                               ~> 12
          x << y                                             ~> -2305843009213693952
          x + 0x100000000                                    ~> 4294967303
          if y { 1 } else { 2 }                              ~> 1
          if x < 0 { 1 } else if x < 9 { 2 } else { 3 }      ~> 2
          if x < 0 { 1 }                                     ~> 0
          x;                                                 ~> 0
          { let x = 1; x } + { let x = 2; x } * 10 + x * 100 ~> 721
          let x = x + 1; let x = x * 2; x                    ~> 16
          let z = x; let x = y; z - x                        ~> 10
          minus(y, x)                                        ~> -10
          shift(y) + shift(shift(x))                         ~> 22
          let p = alloc(1); bump(p) * 10 + bump(p)           ~> 12
          let p = alloc(1); bump(p) > bump(p)                ~> 0
          let p = alloc(1); minus(p[0], bump(p))             ~> -1
          let p = alloc(3); p[bump(p)] = bump(p); p[1]       ~> 2
          let p = alloc(1); bump(p) * 0; p[0]                ~> 1
          let p = box(x); let old = p[0]; p[0] = y; old + 1  ~> 8
          let p = box(x); let q = box(y); p[0] - q[0]        ~> 10
          let p = box(x); let q = box(y); p[1] = 5; q[0]     ~> 5
          let p = box(x); let q = box(y); q[y + 2] = 5; p[0] ~> 5
          let p = box(x); if y { p[0] = 1 }; p[0]            ~> 1
          let p = viaCell(); let q = viaCell(); p[0] = 1; q[0] ~> 0
          x[0] = 1; y[10] = 2; x[0]                          ~> 2
          sum(4) + sum(x)                                    ~> 38
          sum(50000)                                         ~> 1250025000
          even(10) * 10 + even(x)                            ~> 10
          """)
  void gives(String body, long expected) {
    assertGives(main(body), expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "~>",
      quoteCharacter = '"',
      textBlock =
          """
          ""                            ~> 1:1: expected a function main, but found the end of the file
          1 + 2                         ~> 1:1: expected 'fn', but found '1'
          fn main() { 1 +               ~> 1:16: expected an expression, but found the end of the file
          fn main() {\\n  1\\n  2 }     ~> 3:3: expected ';' or '}', but found '2'
          fn main() { 1 ? 2 }           ~> 1:15: unexpected '?'
          fn main() { { let x = 1; }; x } ~> 1:29: there is no variable x here
          fn main() { let x = x; 1 }    ~> 1:21: there is no variable x here
          fn main() { let if = 1; 1 }   ~> 1:17: expected the variable's name, but found 'if'
          fn main() { f(1) }            ~> 1:13: there is no function f
          fn main() { main(1) }         ~> 1:13: main takes 0 argument(s), not 1
          fn main(a b) { 1 }            ~> 1:11: expected ',' or ')', but found 'b'
          fn main(a, a) { 1 }           ~> 1:12: there is already a parameter a
          fn main() { 1 } fn main() { 2 } ~> 1:20: there is already a function main
          fn main(a) { a = 1 }          ~> 1:16: only a cell such as p[0] can be assigned; use let, or == to compare
          fn main(a) { alloc(a) }       ~> 1:20: expected the number of cells, as a literal, but found 'a'
          fn main() { alloc(0) }        ~> 1:19: an allocation has from 1 to 2147483647 cells
          fn main() { 12ab }            ~> 1:13: expected a decimal or 0x number that fits in 64 bits, but found '12ab'
          fn main() { 0x10000000000000000 } ~> 1:13: expected a decimal or 0x number that fits in 64 bits, but found '0x10000000000000000'
          """)
  void refuses(String source, String message) {
    assertThat(refusal(source.replace("\\n", "\n"))).isEqualTo(message);
  }

  @Test
  void readsFilesAsEditorsSaveThem() {
    for (String end : new String[] {"\n", "\r\n", "\r"}) {
      String source =
          "\uFEFFfn main(x, y) { // gr\u00f6\u00dfer\n\tlet \u00e9 =\u00a0x;  \n\n \u00e9 }";
      assertGives(Parser.parse(source.replace("\n", end)), 7);
      assertThat(refusal(end + "\u001b[0m")).isEqualTo("2:1: unexpected U+001B");
      assertThat(refusal("\uFEFF//" + end + end + " ?")).startsWith("3:2: ");
    }
  }

  @Test
  void printedNamesDifferWhateverTheSourceCallsItsVariables() {
    Program program = main("let if' = x; let x'2 = 1; let x = 2; let x'3 = 3; if' + x'2 * x * x'3");
    assertGives(Parser.parse(program.toString()), 13);
  }

  /** Each shape is accepted and compiled at a depth of 60, and refused at 20,000. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          (             ~ )
          {             ~ }
          -             ~ ''
          ''            ~ + y
          ''            ~ [0]
          y[            ~ ]
          y[0] =        ~ ''
          shift(        ~ )
          { let x =     ~ ; x }
          if y {        ~ }
          'if '         ~ { 1 }
          (             ~ * y * y + 1)
          """)
  void nestingIsLimited(String before, String after) {
    Program deep = main(before.repeat(60) + " x " + after.repeat(60));
    assertThat(Outcome.of(compile(deep), 7, -3)).isEqualTo(Outcome.of(deep, 7, -3));
    assertThat(
            refusal("fn main(x, y) {" + before.repeat(20_000) + " x " + after.repeat(20_000) + "}"))
        .matches("1:\\d+: more than 200 levels of nesting; name a part with let");
  }

  @Test
  void aChainOfElseIfIsNestingToo() {
    assertGives(main("if x == 0 { 0 } else ".repeat(190) + "{ 5 }"), 5);
    assertThat(refusal("fn main(x) {" + "if x { 0 } else ".repeat(20_000) + "{ 5 } }"))
        .contains("levels of nesting");
  }

  @Test
  void aBlockMayHaveAnyLength() {
    String steps =
        IntStream.range(0, 5_000)
            .mapToObj(i -> "p[%s] = x; let x = p[%1$s] + (y & 1);\n".formatted(i))
            .collect(joining());
    assertGives(main("let p = alloc(5000);" + steps + "x"), 5_007);
  }

  @Test
  void anEndlessRecursionCompilesAndItsRunIsStopped() {
    Program program = main("forever(0)");
    Code code = compile(program);
    assertThat(assertThrows(StackLimitException.class, () -> Outcome.of(code, 7, -3)))
        .hasMessageThat()
        .contains("at a call of forever");
    assertThrows(StackLimitException.class, () -> Outcome.of(program, 7, -3));
  }

  private static Program main(String body) {
    return Parser.parse(LIBRARY + "fn main(x, y) { " + body + " }");
  }

  /** It prints each phase, as the command does. */
  private static Code compile(Program program) {
    return Compiler.compile(
        program, firing -> {}, (phase, now) -> assertThat(now.toString()).contains("fn main"));
  }

  private static void assertGives(Program program, long expected) {
    assertThat(Outcome.of(program, 7, -3).result()).isEqualTo(expected);
    assertThat(Outcome.of(compile(program), 7, -3).result()).isEqualTo(expected);
  }

  private static String refusal(String source) {
    return assertThrows(SourceException.class, () -> Parser.parse(source)).getMessage();
  }
}
