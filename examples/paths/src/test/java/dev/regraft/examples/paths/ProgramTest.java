package dev.regraft.examples.paths;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.examples.paths.PathExpr.parameter;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.examples.paths.RandomPaths.Sample;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class ProgramTest {
  private static final PathExpr ROOT = parameter("root");

  @Test
  void resultsEqualEagerEvaluation() {
    for (int seed = 0; seed < 10_000; seed++) {
      RandomPaths random = new RandomPaths(seed);
      List<Sample> samples = IntStream.range(1, 7).mapToObj(random::nextOrShared).toList();
      List<Path> eager = samples.stream().map(Sample::eager).toList();
      Program ssa =
          Program.compile(samples.stream().map(Sample::deferred).toArray(PathExpr[]::new));
      for (Program program : List.of(ssa, ssa.reusingSlots(), ssa.reusingSlots().reusingSlots())) {
        assertWithMessage("seed %s", seed).that(program.run(random.arguments)).isEqualTo(eager);
      }
    }
  }

  @Test
  void equalSubpathsAreComputedOnceThoughBuiltApart() {
    Program program =
        Program.compile(
            parameter("root").join("data").join("a.csv"),
            parameter("root").join("data").join("x").withName("b.csv"));
    assertThat(program.toString())
        .isEqualTo(
            """
            r0 = Parameter root
            r1 = Literal "data"
            r2 = Join r0 r1
            r3 = Literal "a.csv"
            r4 = Join r2 r3
            r5 = Literal "b.csv"
            r6 = Join r2 r5
            return r4 r6
            """);
    assertThat(program.slotCount()).isEqualTo(7);
    assertThat(program.reusingSlots().slotCount()).isEqualTo(3);
  }

  @Test
  void longExpressionsNeedNoStackAndFewSlots() {
    PathExpr path = ROOT;
    for (int i = 0; i < 50_000; i++) {
      path = path.join(parameter("part")).parent();
    }
    Program program = Program.compile(path).reusingSlots();
    assertThat(program.slotCount()).isEqualTo(2);
    assertThat(program.run(Map.of("root", Path.of("/r"), "part", Path.of("x"))))
        .containsExactly(Path.of("/r"));
  }

  @Test
  void sharingIsNotUnfolded() {
    PathExpr path = ROOT;
    for (int i = 0; i < 100; i++) {
      path = path.join(path);
    }
    assertThat(Program.compile(path).slotCount()).isEqualTo(101);
  }

  @Test
  void noPathsGiveNoResults() {
    assertThat(Program.compile().reusingSlots().run(Map.of())).isEmpty();
  }

  @Test
  void mistakesAreNamed() {
    assertRefused(() -> Program.compile(ROOT).run(Map.of()), "no value for the parameter root");
    for (String suffix : List.of("csv", ".", ".a/b", ".a/")) {
      assertRefused(() -> ROOT.withSuffix(suffix), "but got \"" + suffix + "\"");
    }
    for (String name : List.of("", "a/b", "/a")) {
      assertRefused(() -> ROOT.withName(name), "one relative segment, but got \"" + name + "\"");
    }
  }

  @Test
  void theReadmeShowsWhatTheDemoPrints() throws IOException {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      PathsDemo.main(new String[0]);
    } finally {
      System.setOut(console);
    }
    assertThat(Files.readString(Path.of("README.md")))
        .contains("```text\n" + printed.toString(UTF_8) + "```");
  }

  private static void assertRefused(Runnable action, String message) {
    assertThat(assertThrows(IllegalArgumentException.class, action::run))
        .hasMessageThat()
        .contains(message);
  }
}
