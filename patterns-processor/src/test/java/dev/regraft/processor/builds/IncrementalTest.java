package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.processor.EditProcessor;
import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles only the file that was edited, which is the least that any IDE does. */
final class IncrementalTest {
  private static final String TOP =
      """
      @RuleSet(ir = E.class, include = Base.class)
      public class Top {
        public static Object run() { return TopMatcher.INSTANCE.apply(new E.N(1), null); }
      }
      """;

  @TempDir Path temp;

  @ParameterizedTest
  @EnumSource
  void eachEditGivesWhatACleanBuildGives(Compiler compiler) throws Exception {
    Project project = new Project(temp, compiler);
    Build output = project.clean().succeed();
    // ecj is given the sources of all that depends on an edit, so the kind of edit matters little.
    project.tryEdits(
        compiler == Compiler.ECJ ? 1 : Integer.MAX_VALUE,
        name -> Project.outcome(project.only(output, name)));
  }

  @Test
  void aFaultInASetThatWasNotCompiledNamesItsClassAndLine() throws IOException {
    Project project = new Project(temp, Compiler.JAVAC);
    Build output = project.clean().succeed();
    project.edit("Base", 4);
    String log = project.only(output, "Base").fail();
    assertThat(log).contains("[regraft:dead-rule]");
    assertThat(log).contains("Top.java:3 | Const(8)");
    assertThat(log).contains("in p.Top, which was read from its class file");
  }

  @Test
  void aSetThatWasNotCompiledKeepsWhatItSuppresses() throws Exception {
    Project project = new Project(temp, Compiler.JAVAC);
    project.edit("Top", 2);
    Build output = project.clean().succeed();
    project.edit("Base", 4);
    assertThat(project.only(output, "Base").succeed().run("p.Main")).contains("Const(6)Const(6)");
  }

  @Test
  void anOperationMayBeCompiledBeforeItsRoot() throws Exception {
    Project project = new Project(temp, Compiler.JAVAC);
    project.edit("Load", 1);
    Build output = project.clean().succeed();
    assertThat(output.run("p.Main")).contains("refused");
    project.edit("Load", 0);
    project.only(output, "Load").succeed();
    assertThat(project.only(output, "Expr").succeed().run("p.Main")).doesNotContain("refused");
  }

  @Test
  void aRootMayBeCompiledIntoAnotherDirectoryThanItsOperations() throws IOException {
    Project project = new Project(temp, Compiler.JAVAC);
    Build output = project.clean().succeed();
    Build root =
        new Build(temp, Compiler.JAVAC)
            .against(output.classes)
            .options("-Xlint:-processing")
            .source("p.Expr", project.text("Expr"));
    assertThat(output.generated()).containsAtLeastEntriesIn(root.succeed().generated());
  }

  @ParameterizedTest
  @CsvSource({"Base, 1, p.BaseMatcher", "Base, 3, p.BaseMatcher", "Expr, 1, p.ExprIr"})
  void withoutTheNotesAStaleMatcherRefusesToLoad(String file, int version, String changed)
      throws Exception {
    Project project = new Project(temp, Compiler.JAVAC);
    Build output = project.clean().succeed();
    for (String name : List.of("p.Base", "p.Top", "p.Main")) {
      Files.delete(output.classes.resolve("META-INF/regraft/" + name));
    }
    project.edit(file, version);
    Build stale = project.only(output, file).succeed();
    Throwable thrown =
        assertThrows(InvocationTargetException.class, () -> stale.run("p.Main")).getCause();
    assertThat(thrown).isInstanceOf(IncompatibleClassChangeError.class);
    assertThat(thrown).hasMessageThat().startsWith("p.MainMatcher is stale");
    assertThat(thrown).hasMessageThat().contains(changed);
  }

  @Test
  void aMatcherLoadsIfNothingThatItCopiedHasChanged() throws Exception {
    String ir =
        "@Ir @Patterns(\"pattern unused = N(%d)\") sealed interface E { record N(int n) implements E {} }";
    String base = "@RuleSet(ir = E.class) @Patterns(\"%s\") class Base {}";
    Build output =
        new Build(temp, Compiler.JAVAC)
            .source("p.E", ir.formatted(1))
            .source("p.Base", base.formatted("N(1) ~> N(2)"))
            .source("p.Top", TOP)
            .succeed();
    Build patch =
        edited(new Build(temp, Compiler.JAVAC), "E", ir.formatted(2))
            .source("p.Base", base.formatted("N(1)~>N(2) // A comment."));
    assertThat(output.run("p.Top", patch.succeed().classes)).isEqualTo("N[n=2]");
  }

  /** The class files of the earlier build are found before the other processor writes anew. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anotherProcessorMayGenerateARuleSetAgain(boolean compilesTop) throws Exception {
    String base =
        "import dev.regraft.annotations.*; @RuleSet(ir = E.class) @Patterns(\"N(1) ~> N(K.N + %d)\") class Base {}";
    Build output = new Build(temp, Compiler.JAVAC);
    output.source("p.E", "@Ir sealed interface E { record N(int n) implements E {} }");
    for (int added : List.of(0, 10)) {
      if (compilesTop || added == 0) {
        output.source("p.Top", TOP);
      }
      Processor generator =
          new LaterRoundsTest.Slow(List.of(List.of("Base", base.formatted(added))));
      edited(output, "K", "class K { static final int N = 2; }")
          .processors(generator, new EditProcessor(), new RegraftProcessor());
      assertThat(output.succeed().run("p.Top")).isEqualTo("N[n=%d]".formatted(2 + added));
      output = output.again();
    }

    // Without the other processor its set is renewed in the last round, of which javac warns.
    edited(output, "K", "class K { static final int N = 3; }").options("-nowarn");
    assertThat(output.succeed().run("p.Top")).isEqualTo("N[n=13]");
  }

  @Test
  void aDamagedFileOfNotesCountsAsAbsent() throws Exception {
    Project project = new Project(temp, Compiler.JAVAC);
    Build output = project.clean();
    String expected = Project.outcome(output);
    for (String damaged : List.of("", "p.Load#fields= ga", "p.Load#fields= %z\n", "\0\0\n")) {
      Files.writeString(output.classes.resolve("META-INF/regraft/p.Load"), damaged);
      // A later javac sees the @Nullable itself.
      assertThat(Project.outcome(project.only(output, "Expr")))
          .isAnyOf(expected, "failed with [[regraft:unresolved-type]]");
    }
  }

  @Test
  void generatedCodeThatDoesNotDependOnAnEditIsLeftAlone() throws IOException {
    Project project = new Project(temp, Compiler.JAVAC);
    Build output = project.clean().succeed();
    Path matcher = output.classes.resolve("p/BaseMatcher.class");
    Object time = Files.getLastModifiedTime(matcher);
    project.only(output, "Tools").succeed();
    assertThat(Files.getLastModifiedTime(matcher)).isEqualTo(time);
  }

  @Test
  void aMatcherThatIsGivenAsASourceMustBeCurrent() throws IOException {
    Project project = new Project(temp, Compiler.JAVAC);
    Build output = project.clean().succeed();
    List<Path> matcher = List.of(output.classes.resolveSibling("generated/p/TopMatcher.java"));
    project.only(output, "Base").files(matcher).succeed();
    project.edit("Base", 1);
    assertThat(project.only(output, "Base").files(matcher).fail()).contains("TopMatcher is stale");
  }

  /** The generated descriptor has an annotation that starts the main processor in a later round. */
  @Test
  void anotherProcessorMayGenerateAnOperationAfterAnEdit() throws Exception {
    List<List<String>> late = List.of(List.of("Late", "final class Late implements Expr {}"));
    Build output =
        new Build(temp, Compiler.JAVAC)
            .source("p.Expr", "@Ir sealed interface Expr permits Early, Late {}")
            .source("p.Early", "record Early() implements Expr {}")
            .processors(new LaterRoundsTest.Slow(late), new EditProcessor(), new RegraftProcessor())
            .succeed();
    Build edited =
        output
            .again()
            .source("p.Early", "record Early(int added) implements Expr {}")
            .options("-Xlint:-processing")
            .processors(
                new LaterRoundsTest.Slow(late), new EditProcessor(), new RegraftProcessor());
    assertThat(edited.succeed().generated().get("ExprIr.java")).contains("added");
  }

  @Test
  void anOpenIrFollowsTheClassesThatAreAddedAndEdited() throws Exception {
    String root = "@Ir(packages = \"p\") public abstract class E {}";
    String neg =
        "class Neg extends E { final E operand; Neg(E operand) { this.operand = operand; } }";
    String pair =
        "class Pair extends E { final E a, b; Pair(E %s, E %s) { this.a = a; this.b = b; } }";
    Build output =
        edited(new Build(temp, Compiler.JAVAC), "E", root)
            .source("p.Neg", neg)
            .source("p.Zero", "class Zero extends E {}")
            .source("p.Hint", "interface Hint {}")
            .source(
                "p.Join",
                "class Join extends E { final Hint hint; Join(Hint hint) { this.hint = hint; } }")
            .source(
                "p.Rules", "@RuleSet(ir = E.class) @Patterns(\"Neg(Zero) ~> Zero\") class Rules {}")
            .succeed();

    edited(output.again(), "Pair", pair.formatted("a", "b")).succeed();
    edited(output.again(), "On", "record On(E test) implements Hint {}").succeed();
    edited(output.again(), "Pair", pair.formatted("b", "a")).succeed();
    edited(output.again(), "E", root).succeed();
    String main =
        """
        public class Main {
          public static String run() {
            E e = new Pair(new Neg(new Neg(new Zero())), new Join(new On(new Neg(new Zero()))));
            return EIr.INSTANCE.print(
                dev.regraft.engine.GraphRewrite.graphRewrite(RulesMatcher.INSTANCE, e));
          }
        }
        """;

    assertThat(edited(output.again(), "Main", main).succeed().run("p.Main"))
        .isEqualTo("Pair(Zero, Join(On(Zero)))");
  }

  private static Build edited(Build build, String name, String source) throws IOException {
    return build
        .source("p." + name, source)
        .options("-Xlint:-processing")
        .processors(new EditProcessor(), new RegraftProcessor());
  }

  @Test
  void aSetThatHasBeenDeletedIsForgotten() throws IOException {
    Project project = new Project(temp, Compiler.JAVAC);
    Build output = project.clean().succeed();
    Files.delete(output.classes.resolve("p/Top.class"));
    Files.delete(output.classes.resolve("p/Main.class"));
    project.edit("Base", 4);
    assertThat(project.only(output, "Base").succeed().log()).isEmpty();
  }
}
