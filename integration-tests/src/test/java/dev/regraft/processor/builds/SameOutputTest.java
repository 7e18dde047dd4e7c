package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The generated code of every IR shape depends on nothing but the source. */
final class SameOutputTest {
  private static final Path SHAPES = Path.of("src/test/java/dev/regraft/integration/shapes");

  @TempDir static Path temp;
  private static List<Path> files;
  private static Map<String, String> expected;

  @BeforeAll
  static void compileWithJavac() throws IOException {
    files = Build.filesIn(SHAPES, ".java");
    expected = shapes(Compiler.JAVAC, files).succeed().generated();
    assertThat(expected.keySet()).containsAtLeast("AdapterIr.java", "SortsTest_RulesMatcher.java");
  }

  @Test
  void inAnotherOrderAndLocale() throws IOException {
    List<Path> reversed = new ArrayList<>(files);
    Collections.reverse(reversed);
    Locale usual = Locale.getDefault();
    // Turkish has a dotless i, and this extension gives Arabic digits.
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      assertSame(
          shapes(Compiler.JAVAC, reversed).options("-proc:only").succeed().generated(), expected);
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void underEcj() throws IOException {
    Build build = shapes(Compiler.ECJ, files).succeed();
    assertSameButForLines(build.generated(), expected);
    assertThat(build.log()).doesNotContain("generated");
  }

  /** These rules use far more of the pattern language and of Java than the shapes do. */
  @Test
  void forTheSymbolicRulesUnderEcj() throws IOException {
    List<Path> symbolic = Build.filesIn(Path.of("../symbolic-rules/src/main/java/dev"), ".java");
    assertSameButForLines(
        new Build(temp, Compiler.ECJ).files(symbolic).succeed().generated(),
        new Build(temp, Compiler.JAVAC)
            .files(symbolic)
            .options("-proc:only", "-Xlint:-processing")
            .succeed()
            .generated());
  }

  @ParameterizedTest
  @EnumSource
  void withTheIrInAJarWithoutParameterNames(Compiler compiler) throws IOException {
    Map<Boolean, List<Path>> hasRules =
        files.stream()
            .collect(Collectors.partitioningBy(file -> file.toString().endsWith("Test.java")));
    Build irs = shapes(compiler, hasRules.get(false)).options("-g:none").succeed();
    Map<String, String> all =
        shapes(compiler, hasRules.get(true))
            .against(irs.jar())
            .options("-proc:only")
            .succeed()
            .generated();
    all.putAll(irs.generated());
    assertSameButForLines(all, expected);
  }

  /** Only javac tells where a rule stands in its file. */
  private static void assertSameButForLines(
      Map<String, String> actual, Map<String, String> wanted) {
    assertSame(withoutLines(actual), withoutLines(wanted));
  }

  private static Map<String, String> withoutLines(Map<String, String> sources) {
    Map<String, String> plain = new TreeMap<>(sources);
    plain.replaceAll(
        (name, text) ->
            text.replaceAll("\\s+", "").replaceAll("\\.at\\(\"\\w+.java\",\\d+\\)", ""));
    return plain;
  }

  private static void assertSame(Map<String, String> actual, Map<String, String> wanted) {
    assertThat(actual.keySet()).isEqualTo(wanted.keySet());
    wanted.forEach((name, text) -> assertWithMessage(name).that(actual.get(name)).isEqualTo(text));
  }

  /** Nothing claims JUnit's annotations, so the lint for that is off. */
  private static Build shapes(Compiler compiler, List<Path> sources) throws IOException {
    return new Build(temp, compiler)
        .files(sources)
        .againstTestLibraries()
        .options("-Xlint:-processing,-path");
  }
}
