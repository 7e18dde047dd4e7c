package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code for every shape of IR and every kind of pattern reads as if a person wrote it. */
final class ReadableOutputTest {
  /** A number at the end of a name, unless it is a rule's line or part of an operation's name. */
  private static final String NUMBERED = "(?<!Line|Exp|Log|\\d)\\d+";

  @TempDir static Path temp;
  private static Map<String, String> symbolic;
  private static final Map<String, String> all = new TreeMap<>();

  @BeforeAll
  static void generate() throws IOException {
    symbolic = generated("../symbolic-rules/src/main/java/dev");
    all.putAll(symbolic);
    all.putAll(generated("src/test/java/dev/regraft/integration/shapes"));
    all.putAll(generated("compatibility/programs/0.1.0/library"));
    assertThat(all.keySet())
        .containsAtLeast("FullMatcher.java", "AdapterIr.java", "EveryPatternMatcher.java");
  }

  @Test
  void linesAreShort() {
    assertNowhere(".java", "(?m)^.{121,}");
  }

  @Test
  void nothingIsImportedFromJavaLang() {
    assertNowhere(".java", "import java\\.lang\\.\\w+;");
  }

  @Test
  void descriptorsNameTheirOperations() {
    assertNowhere("Ir.java", "case \\d.*|\\bop <=? [1-9].*|return [1-9]\\d*;|Part\\d");
  }

  @Test
  void noConditionIsConstant() {
    assertNowhere(".java", "if \\((true|false)\\)");
  }

  @Test
  void methodsSayWhatTheyMatch() {
    assertNowhere(".java", "static \\S+ (matchSome|matchRest|isFound|match|try)\\(");
    assertNowhere("Matcher.java", "static \\S+ (?!sourceFrom)\\w+" + NUMBERED + "\\(");
  }

  @Test
  void noVariableIsToldFromAnotherByANumber() {
    assertNowhere("Matcher.java", "(?m)^(?! *//)[^\"\n]*[\\w>] [a-z]\\w*" + NUMBERED + "\\b[^(]");
  }

  @Test
  void aRuleIsAMethodInItsOwnNames() {
    assertThat(flat("MinMaxMatcher.java"))
        .containsMatch("tryCoveredByMax\\(UOp x, UOp y, UOp z,[^}]*Is.atMost\\(y, z\\)");
  }

  @Test
  void everyRuleWhoseCopiesDifferOnlyInTheOperatorIsOneMethod() {
    Pattern copy = Pattern.compile("static UOp try\\w+For[A-Z]\\w*\\(");
    symbolic.forEach((name, text) -> assertWithMessage(name).that(text).doesNotContainMatch(copy));
    assertThat(flat("ConstantFoldingMatcher.java")).contains("tryFoldBinary(BinaryOp op,");
    assertThat(flat("ConstantFoldingMatcher.java")).doesNotContain("matchAdd");
  }

  @Test
  void aSetThatIsIncludedFromItsOwnPackageIsNotWrittenAgain() {
    assertThat(flat("FullMatcher.java")).contains("MinMaxMatcher.tryCoveredByMax(");
    assertThat(flat("FullMatcher.java")).doesNotContain("Is.atMost");
  }

  /** Each rule counts once for every matcher that has it. */
  @Test
  void aRuleTakesFewLines() {
    Pattern size = Pattern.compile("size= \\*/ (\\d+)");
    long lines = 0;
    long rules = 0;
    for (String text : symbolic.values()) {
      lines += text.lines().count();
      rules += size.matcher(text).results().mapToInt(each -> Integer.parseInt(each.group(1))).sum();
    }
    assertThat(lines).isLessThan(26 * rules);
  }

  private static String flat(String file) {
    return symbolic.getOrDefault(file, "").replaceAll("\\s+", " ");
  }

  private static void assertNowhere(String ending, String regex) {
    Pattern pattern = Pattern.compile(regex);
    all.forEach(
        (name, text) -> {
          if (name.endsWith(ending)) {
            List<String> found = pattern.matcher(text).results().map(MatchResult::group).toList();
            assertWithMessage(name).that(found).isEmpty();
          }
        });
  }

  private static Map<String, String> generated(String directory) throws IOException {
    return new Build(temp, Compiler.JAVAC)
        .files(Build.filesIn(Path.of(directory), ".java"))
        .againstTestLibraries()
        .options("-proc:only", "-Xlint:-processing,-path")
        .succeed()
        .generated();
  }
}
