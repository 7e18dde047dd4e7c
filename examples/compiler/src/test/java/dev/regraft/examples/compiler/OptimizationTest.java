package dev.regraft.examples.compiler;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.regraft.engine.trace.RuleStats;
import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.machine.Code;
import dev.regraft.examples.compiler.syntax.Parser;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That the code gets better. The other tests show that it stays right. */
final class OptimizationTest {
  private static final String LIBRARY =
      """
      fn less(a, b) { a < b }
      fn set(p, v) { p[0] = v }
      fn power(x, n) { if n == 0 { 1 } else { x * power(x, n - 1) } }
      """;

  private final Map<String, Program> after = new HashMap<>();

  @ParameterizedTest
  @CsvSource(
      delimiterString = "~>",
      textBlock =
          """
          let k = 2 * 3; let z = x; z + k + 1         ~> x + 7
          power(x, 3)                                 ~> x * (x * x)
          power(2, 10)                                ~> 1024
          power(x, y)                                 ~> power(x, y)
          if x { less(x, y) } else { less(x, 1) }     ~> if x { x < y } else { 1 }
          if x == 4 { x * x } else { x == 4 }         ~> if x == 4 { 16 } else { 0 }
          if x < y { x >= y } else { x >= y }         ~> if x < y { 0 } else { 1 }
          if x { if x { 1 } else { 2 } } else { x }   ~> if x { 1 } else { 0 }
          if x | 4 { y } else { x }                   ~> y
          if less(x, y) { x < y } else { 5 }          ~> if x < y { 1 } else { 5 }
          if x < 0 { x / 4 } else { x / 4 }           ~> if x < 0 { x / 4 } else { x >> 2 }
          let z = x & 255; z % 8 + (z < 256)          ~> (x & 7) + 1
          let z = x * 4 + 1; (z & 3) + (z == 8)       ~> 1
          x[1] = y; x[2] = 0; x[1]                    ~> x[1] = y; x[2] = 0; y
          let z = x + 1; set(z, 3); x[1] * 2          ~> x[1] = 3; 6
          x[0] - x[0]                                 ~> 0
          x[0] = 1; y[0] = 2; x[0]                    ~> x[0] = 1; y[0] = 2; x[0]
          x[0] = 1; power(x, y); x[0]                 ~> x[0] = 1; power(x, y); x[0]
          """)
  void optimises(String before, String expected) {
    compile(before);
    assertThat(body("sink")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "~>",
      textBlock =
          """
          p[0] = 1; q[0] = 2; p[0]                    ~> 1
          p[x & 3] = 1; q[y & 3] = 2; p[x & 3]        ~> 1
          let r = q + 1; p[0] = 1; r[y & 1] = 2; p[0] ~> 1
          p[2 * x] = 1; p[2 * y + 1] = 2; p[2 * x]    ~> 1
          p[0] = 1; alloc(1); p[0]                    ~> 1
          p[0] = 1; q[y] = 2; p[0]                    ~> p[0]
          p[0] = 1; q[-4] = 2; p[0]                   ~> p[0]
          q[0] = 1; p[y & 7] = 2; q[0]                ~> q[0]
          p[0] = 1; p[y & 3] = 2; p[0]                ~> p[0]
          """)
  void tellsAllocationsApartWhileIndicesAreInside(String steps, String last) {
    compile("let p = alloc(4); let q = alloc(4); " + steps);
    assertThat(body("sink")).endsWith("; " + last);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "~>",
      textBlock =
          """
          x ^ -2147483648          ~> r2 = xor r0, -2147483648
          x ^ 2147483648           ~> r2 = movwide 2147483648; r3 = xor r0, r2
          x[8 * y - 3]             ~> r2 = mov [r0 + r1*8 - 3]
          x[16 * y]                ~> r2 = shl r1, 4; r3 = mov [r0 + r2]
          let z = x * y; 1 + z     ~> r2 = muladd r0, r1, 1
          let z = x[1]; z + y      ~> r2 = add r1, [r0 + 1]
          let z = x[1]; z - y      ~> r2 = mov [r0 + 1]; r3 = sub r2, r1
          let z = x[1]; y & z | z  ~> r2 = mov [r0 + 1]; r3 = and r1, r2; r4 = or r3, r2
          y & x[1] | x[1]          ~> r2 = mov [r0 + 1]; r3 = and r1, r2; r4 = or r3, r2
          let z = x[1]; y[0] = x; y + z ~> r2 = mov [r0 + 1]; r3 = store [r1], r0; r4 = add r1, r2
          """)
  void selects(String body, String expected) {
    String code =
        compile(body)
            .toString()
            .lines()
            .filter(line -> line.contains(" = "))
            .map(line -> line.substring(line.indexOf('r')))
            .collect(joining("; "));
    assertThat(code).isEqualTo(expected);
  }

  @Test
  void fuelEndsALongRecursionWithACall() {
    Code code = compile("power(x, 5000)");
    assertThat(body("sink")).containsMatch("power\\(x, 4\\d{3}");
    assertThat(Outcome.of(code, -1, 0).result()).isEqualTo(1);
  }

  @Test
  void fuelIsSpentOnlyOnUnrolling() {
    compile("power(x, 5000) + less(x, y)");
    assertThat(body("sink")).doesNotContain("less");
    compile("let k = 1;" + "let k = k + 1;".repeat(1_000) + "power(x, 2) + k");
    assertThat(body("sink")).isEqualTo("x * x + 1001");
  }

  @Test
  void ifsThatAreDecidedDoNotMultiplyTheWork() {
    String block = "let x = x * x + y;".repeat(50) + "x";
    assertThat(firings("if 1 {".repeat(50) + block + "}".repeat(50)))
        .isLessThan(2 * firings(block));
  }

  /** Scope rules count too, so this grows with each walk of a block. */
  private static long firings(String body) {
    RuleStats<Expr> stats = new RuleStats<>();
    Compiler.compile(Parser.parse("fn main(x, y) {" + body + "}"), stats, (phase, program) -> {});
    return stats.rows().stream().mapToLong(row -> row.fired()).sum();
  }

  private Code compile(String body) {
    Program program = Parser.parse(LIBRARY + "fn main(x, y) { " + body + " }");
    return Compiler.compile(program, firing -> {}, after::put);
  }

  private String body(String phase) {
    String text = after.get(phase).toString().replaceAll("\\s+", " ");
    return text.replaceFirst(".*fn main\\(x, y\\) \\{ (.*) } $", "$1");
  }
}
