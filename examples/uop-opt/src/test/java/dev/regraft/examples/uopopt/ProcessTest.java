package dev.regraft.examples.uopopt;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.examples.uopopt.UopOptTest.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs a JVM of its own: a small heap, or a real standard input. */
class ProcessTest {
  private static final List<String> SMALL =
      List.of("-Xmx10m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

  @TempDir Path folder;

  private Outcome start(List<String> options, Path in, String... args) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), UopOpt.class.getName()));
    command.addAll(List.of(args));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    ProcessBuilder builder = new ProcessBuilder(command);
    // The JVM would announce these on standard error.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
    builder.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
    int status = builder.start().waitFor();
    return new Outcome(status, Files.readString(out), Files.readString(err).strip());
  }

  @ParameterizedTest
  @ValueSource(strings = {"simplify", "lower"})
  void answersTheLinesAroundOneThatExhaustsTheHeap(String command) throws Exception {
    String small = "full(1, [2])\r\n";
    String tooManyNodes = "1" + "+1".repeat(150_000) + "\r\n";
    String tooLongToRead = "1" + " ".repeat(12_000_000) + "+ 1\r\n";
    Path in =
        Files.writeString(
            folder.resolve("in"), small + tooManyNodes + small + tooLongToRead + small + "1 +");

    Outcome outcome = start(SMALL, in, command, "-");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out()).isEqualTo(UopOptTest.run(command, "-e", small.repeat(3)).out());
    assertThat(outcome.err().lines())
        .containsExactly(
            "<stdin>:2:1: out of memory: give java more with -Xmx",
            "<stdin>:4:1: out of memory: give java more with -Xmx",
            "<stdin>:6:4: expected an expression, found the end of the line")
        .inOrder();
  }

  @Test
  void aSecondJvmGetsTheStreamsAndTheHeapLimit() throws Exception {
    String tooManyNodes = "1" + "+1".repeat(300_000);
    Path in = Files.writeString(folder.resolve("in"), "1 + 1\n" + tooManyNodes + "\n2 + 2");
    Outcome expected =
        new Outcome(1, "2\n4\n", "<stdin>:2:1: out of memory: give java more with -Xmx");

    assertThat(start(List.of("-Xmx10m"), in, "simplify", "-")).isEqualTo(expected);
  }

  @Test
  void aSecondJvmEndsIfTheFirstIsGoneAlready() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String first = "-D" + TunedJvm.FIRST_PID + "=" + Integer.MAX_VALUE;
    String path = System.getProperty("java.class.path");
    // Its input stays open, so nothing else would end it.
    Process second =
        new ProcessBuilder(java, first, "-cp", path, TunedJvm.class.getName(), "simplify", "-")
            .start();
    try {
      assertThat(second.waitFor(2, TimeUnit.MINUTES)).isTrue();
      assertThat(second.exitValue()).isEqualTo(1);
    } finally {
      second.destroy();
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void neverWritesThePageOverARedirectedInput() throws Exception {
    Path in = Files.writeString(folder.resolve("in"), "a title\n1 + 1");

    assertThat(start(SMALL, in, "simplify", "-", "--html", in.toString()).status()).isEqualTo(2);
    assertThat(Files.readString(in)).isEqualTo("a title\n1 + 1");
  }
}
