package dev.regraft.examples.uopopt;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.examples.uopopt.UopOptTest.run;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.regraft.examples.uopopt.UopOptTest.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TensorCommandsTest {
  private static final String DOUBLE = "x in int32[2]; x * 2";
  private static final String DOUBLED = "{\"kernels\": 1, \"shape\": [2], \"values\": [2, 4]}\n";

  private static Outcome runOn(String program, String values) {
    return run(values.getBytes(UTF_8), "run", "-e", program, "--inputs", "-");
  }

  @Test
  void lowerPrintsLoopsOrVectors() {
    assertThat(run("lower", "-e", DOUBLE).out()).contains("for i0 < 2:\n    buf0[i0] = x[i0]*2\n");
    Outcome unrolled = run("lower", "--unroll", "-e", DOUBLE);
    assertThat(unrolled.out()).contains("x[{0, 1}]");
    assertThat(run("--unroll", "lower", "-e", DOUBLE)).isEqualTo(unrolled);
  }

  @Test
  void valuesThatJsonLacksAreStrings() {
    assertThat(runOn("x in float32[4]; 1.0 / x", "{\"x\": [-0.0, \"NaN\", Infinity, 10]}").out())
        .endsWith("[\"-Infinity\", \"NaN\", 0.0, 0.1]}\n");
    assertThat(runOn("m in bool[2]; !m", "{\"m\": [true, 0]}").out()).endsWith("[false, true]}\n");
  }

  @Test
  void statsCompareWithUnfusedEvaluation() {
    assertThat(run("run", "--stats", "-e", "sum(full(2, [5]), [0])"))
        .isEqualTo(
            new Outcome(
                0,
                "{\"kernels\": 1, \"arithmetic\": 0, \"unfused\": 5, \"shape\": [1], \"values\": [10]}\n",
                "arithmetic 0, unfused 5"));
  }

  @Test
  void readsWhatWindowsWrites() {
    byte[] values = "\ufeff\r\n{\"note\": {}, \"x\": [1, 2.0]}\r\n\r\n".getBytes(UTF_16LE);
    assertThat(run(values, "run", "-e", DOUBLE, "--inputs", "-"))
        .isEqualTo(new Outcome(0, DOUBLED, ""));
  }

  @Test
  void badInputsAreNamed() {
    Map.of(
            "{}", "<stdin>:1: no values for the input 'x' (int32[2])",
            "{\"x\": [1, 2, 3]}", "'x' (int32[2]) takes 2 values, not 3",
            "{\"x\": [[1], [2]]}", "takes a flat list",
            "{\"x\": [1, null]}", "cannot hold null, at position 1",
            "{\"x\": [1, 2.5]}", "2.5 at position 1",
            "{\"x\": [1, 2], \"x\": [3, 4]}", "Duplicate",
            "{\"x\": [1, 2", "<stdin>:1: bad JSON",
            "", "no line of inputs left")
        .forEach(
            (values, cause) -> {
              Outcome outcome = runOn(DOUBLE, values);
              assertThat(outcome.err()).contains(cause);
              assertThat(outcome.out()).isEmpty();
              assertThat(outcome.status()).isEqualTo(1);
            });
    assertThat(run("run", "-e", DOUBLE).err()).endsWith("give them with --inputs");
    assertThat(runOn("x in bool[9999,9999]; x", "{}").err()).contains("limit of 16777216 elements");
    assertThat(runOn(DOUBLE, "{\"x\": [1, 2]}\n{}"))
        .isEqualTo(
            new Outcome(1, DOUBLED, "<stdin>:2: more lines of inputs than there are programs"));
  }

  @Test
  void aStrayLineNeverShiftsInputsToAnotherProgram(@TempDir Path folder) throws IOException {
    String file = Files.writeString(folder.resolve("in.expr"), DOUBLE + "\n" + DOUBLE).toString();
    String values = "\n{\"x\": [1, 2]}\n{\"x\": [1, 2]}";
    assertThat(run(("# title" + values).getBytes(UTF_8), "run", file, "--inputs", "-"))
        .isEqualTo(new Outcome(0, DOUBLED + DOUBLED, ""));
    Outcome titled = run(("title" + values).getBytes(UTF_8), "run", file, "--inputs", "-");
    assertThat(titled.out()).isEmpty();
    assertThat(titled.err()).contains("<stdin>:1: expected one object on each line");
  }

  @Test
  void aBadProgramKeepsItsLineOfInputs(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("in.expr"), "x in int32[2]; y\n# next\n" + DOUBLE);
    byte[] values = "{\"x\": [7, 7]}\n{\"x\": [1, 2]}".getBytes(UTF_8);
    assertThat(run(values, "run", file.toString(), "--inputs", "-"))
        .isEqualTo(new Outcome(1, DOUBLED, file + ":1:16: unknown name 'y'"));
  }
}
