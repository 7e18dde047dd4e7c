package dev.regraft.examples.uopopt;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.examples.uopopt.UopOptTest.run;

import dev.regraft.examples.uopopt.UopOptTest.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracingTest {
  private static final String PROBLEM = "a in 0..9; a + 0";
  private static final String ANSWER = "a in 0..9; a\n";

  @TempDir Path folder;

  @Test
  void traceAndStatisticsLeaveTheAnswerAlone() {
    Outcome outcome = run("simplify", "--trace", "--stats", "-e", PROBLEM);

    assertThat(outcome.out()).isEqualTo(ANSWER);
    String a = "Var(\"a\", dtype: index, vmin: 0, vmax: 9)";
    assertThat(outcome.err()).contains(": Add(" + a + ", Const(0, dtype: index)) ~> " + a);
    assertThat(outcome.err()).containsMatch("(?s)tried +fired +ms +rule\n +\\d+ +1 .*never fired:");
  }

  @Test
  void dotTakesThePlaceOfTheAnswer() {
    String out = run("simplify", "--dot", "-e", "a in 0..9; a * 3 + 0").out();

    assertThat(out).startsWith("digraph {");
    assertThat(out).contains("[label=\"Mul\"]");
    assertThat(out).doesNotContain("Add");
  }

  @Test
  void writesThePage() throws IOException {
    Path page = folder.resolve("trace.html");

    assertThat(run("simplify", "--html", page.toString(), "-e", PROBLEM))
        .isEqualTo(new Outcome(0, ANSWER, ""));
    assertThat(Files.readString(page)).contains("\"firings\":1,");
  }

  @Test
  void reportsAPageThatCannotBeWritten() {
    Outcome outcome = run("simplify", "--html", folder.toString(), "-e", PROBLEM);

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out()).isEqualTo(ANSWER);
    assertThat(outcome.err()).startsWith("uop-opt: cannot write " + folder);
  }

  @Test
  void neverWritesThePageOverTheInput() throws IOException {
    Path input = Files.writeString(folder.resolve("in.expr"), PROBLEM);

    assertThat(run("simplify", "--html", input.toString(), input.toString()).status()).isEqualTo(2);
    byte[] piped = Files.readAllBytes(input);
    assertThat(run(piped, "simplify", "-", "--html", input.toString()).status()).isEqualTo(2);
    assertThat(Files.readString(input)).isEqualTo(PROBLEM);
  }

  @Test
  void replacesAPageOnlyIfSomethingRan() throws IOException {
    Path page = Files.writeString(folder.resolve("trace.html"), "old");
    String html = "--html=" + page;

    assertThat(run("simplify", html, folder.resolve("missing").toString()).status()).isEqualTo(1);
    assertThat(run("simplify", html, "-e", "1 +").status()).isEqualTo(1);
    assertThat(run("simplify", html, "-").err()).endsWith(page + " is not written");
    assertThat(Files.readString(page)).isEqualTo("old");

    assertThat(run("simplify", html, "-e", "1 +\n" + PROBLEM).status()).isEqualTo(1);
    assertThat(Files.readString(page)).contains("\"firings\":1,");
    assertThat(run("simplify", html, "-e", "7").status()).isEqualTo(0);
    assertThat(Files.readString(page)).contains("\"firings\":0,");
  }
}
