package dev.regraft.examples.compiler;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class MainTest {
  private static final String DEMO = "programs/demo.toy";

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @TempDir Path folder;

  @Test
  void theReadmeShowsTheDemoAndTheEndOfWhatItPrints() throws IOException {
    assertThat(run(DEMO, "5", "7")).isTrue();
    String printed = out.toString(UTF_8);
    assertThat(
            printed
                .lines()
                .filter(line -> line.startsWith("== "))
                .map(line -> line.split(" ", -1)[1])
                .toList())
        .containsExactly(
            "parse", "normalize", "inline", "unroll", "simplify", "forward", "sink", "select")
        .inOrder();
    String readme = Files.readString(Path.of("README.md"));
    assertThat(readme).contains("```text\n" + Files.readString(Path.of(DEMO)) + "```");
    assertThat(readme)
        .contains("```text\n" + printed.substring(printed.indexOf("== sink")) + "```");
  }

  @Test
  void aCommentMayBeInAnotherEncoding() throws IOException {
    Path file = Files.writeString(folder.resolve("a.toy"), "fn main() { 6 } // \u00e9", ISO_8859_1);
    assertThat(run(file.toString())).isTrue();
    assertThat(out.toString(UTF_8)).endsWith("simulator:   6\n");
  }

  @Test
  void mistakesAreNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("a.toy"), "fn main() {\n  x\n}");
    assertFails(file + ":2:3: there is no variable x here", file.toString());
    assertFails("missing.toy: no such file", "missing.toy");
    assertFails("programs: cannot be read", "programs");
    assertFails("main takes 2 number(s), not 1", DEMO, "5");
    assertFails("\"five\"", DEMO, "five", "7");
    assertFails("give a program's file");
    Files.writeString(file, "fn main() { main() }");
    assertFails("does its recursion end?", file.toString());
  }

  private void assertFails(String message, String... args) {
    err.reset();
    assertThat(run(args)).isFalse();
    assertThat(err.toString(UTF_8)).contains(message);
  }

  private boolean run(String... args) {
    return Main.run(
        List.of(args), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
  }
}
