package dev.regraft.examples.uopopt;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UopOptTest {
  record Outcome(int status, String out, String err) {}

  static Outcome run(byte[] in, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = UopOpt.run(new ByteArrayInputStream(in), out, err, args);
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8).strip());
  }

  static Outcome run(String... args) {
    return run(new byte[0], args);
  }

  @Test
  void answersAnArgument() {
    assertThat(run("simplify", "-e", "a in 0..9; a+1"))
        .isEqualTo(new Outcome(0, "a in 0..9; a + 1\n", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-h + 2", "-h", "-V", "-e", "--help", "--trace", "lower", "--", "@x"})
  void takesAnyArgumentAsTheProblem(String problem) {
    for (String command : List.of("simplify", "lower", "run")) {
      Outcome outcome = run(command, "-e", problem);
      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.out()).isEmpty();
      assertThat(outcome.err()).startsWith("<-e>:1:");
    }
  }

  @Test
  void answersAProblemThatStartsWithAMinus() {
    assertThat(run("simplify", "-e", "-abs(3) + 2")).isEqualTo(new Outcome(0, "-1\n", ""));
    assertThat(run("simplify", "-e", "-h + 2").err()).isEqualTo("<-e>:1:2: unknown name 'h'");
    assertThat(run("simplify", "-e=-3 + 2")).isEqualTo(new Outcome(0, "-1\n", ""));
  }

  @Test
  void tellsItsVersion() {
    Outcome outcome = run("--version");
    assertThat(outcome.status()).isEqualTo(0);
    assertThat(outcome.out().strip()).matches("uop-opt \\d+\\.\\d+\\.\\d+\\S*");
    assertThat(run("lower", "-V")).isEqualTo(outcome);
  }

  @Test
  void reportsABadLineAndAnswersTheOthers(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("in.expr"), "# title\n1\n\n2 + x\n3\n");
    assertThat(run("simplify", file.toString()))
        .isEqualTo(new Outcome(1, "1\n3\n", file + ":4:5: unknown name 'x'"));
  }

  @Test
  void keepsTheOrderAndTheLineNumbersOfManyProblems() {
    StringBuilder in = new StringBuilder();
    StringBuilder out = new StringBuilder();
    StringJoiner err = new StringJoiner(System.lineSeparator());
    for (int line = 1; line <= 20_000; line++) {
      if (line % 997 == 0) {
        in.append("x\n");
        err.add("<stdin>:" + line + ":1: unknown name 'x'");
      } else if (line % 5 == 0) {
        in.append("# a comment\n");
      } else {
        in.append(line).append(line == 7001 ? " ".repeat(100_000) : " ").append("+ 1\n");
        out.append(line + 1).append('\n');
      }
    }
    assertThat(run(in.toString().getBytes(UTF_8), "simplify", "-"))
        .isEqualTo(new Outcome(1, out.toString(), err.toString()));
  }

  @Test
  void answersWhatHasArrivedBeforeItWaitsForMore() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<String> seenWhileWaiting = new ArrayList<>();
    InputStream silence =
        new InputStream() {
          @Override
          public int read() {
            return read(new byte[1], 0, 1);
          }

          @Override
          public int read(byte[] into, int from, int length) {
            seenWhileWaiting.add(out.toString(UTF_8));
            return -1;
          }
        };
    InputStream first = new ByteArrayInputStream("1 + 1\n2 + 2\n\n".getBytes(UTF_8));
    UopOpt.run(new SequenceInputStream(first, silence), out, out, "simplify", "-");
    assertThat(seenWhileWaiting).containsExactly("2\n4\n");
  }

  @Test
  void readsWhatWindowsWrites() {
    String text = "\ufeffa in 0..9;\ta;\r\n\r\n7";
    Outcome expected = new Outcome(0, "a in 0..9; a\n7\n", "");
    assertThat(run(text.getBytes(UTF_8), "simplify", "-")).isEqualTo(expected);
    assertThat(run(text.getBytes(UTF_16LE), "simplify", "-")).isEqualTo(expected);
  }

  @Test
  void namesAFileThatItCannotRead(@TempDir Path folder) {
    Outcome outcome = run("simplify", folder.resolve("missing.expr").toString());
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).startsWith("uop-opt: cannot read " + folder.resolve("missing.expr"));
  }

  @Test
  void wantsASubcommandAndOneInput() {
    assertThat(run().status()).isEqualTo(2);
    assertThat(run("simplify").status()).isEqualTo(2);
    assertThat(run("simplify", "-e", "1", "file").status()).isEqualTo(2);
    assertThat(run("simplify", "-e").status()).isEqualTo(2);
    assertThat(run("simplify", "-e", "1", "-e", "2").status()).isEqualTo(2);
    assertThat(run("simplify", "--help").out()).contains("-e=PROBLEM");
  }
}
