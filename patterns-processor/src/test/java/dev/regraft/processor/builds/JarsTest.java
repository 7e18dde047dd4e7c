package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.processor.builds.Libraries.EXPECTED;
import static dev.regraft.processor.builds.Libraries.base;
import static dev.regraft.processor.builds.Libraries.ir;
import static dev.regraft.processor.builds.Libraries.left;
import static dev.regraft.processor.builds.Libraries.pass;
import static dev.regraft.processor.builds.Libraries.right;
import static dev.regraft.processor.builds.Libraries.rules;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.IrType;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The IR in one jar, rule sets in a second, and the pass in a third. */
final class JarsTest {
  @TempDir static Path temp;
  private static Path irJar;
  private static Path rulesJar;
  private static Build pass;

  @BeforeAll
  static void compileApart() throws IOException {
    irJar = ir(javac(), "", "").succeed().jar();
    rulesJar = rules(javac()).against(irJar).options("-g:none").succeed().jar();
    pass = pass(javac()).against(irJar, rulesJar).succeed();
  }

  @ParameterizedTest
  @EnumSource
  void setsThatAreCompiledTogetherAreMerged(Compiler compiler) throws Exception {
    Build all = pass(rules(ir(new Build(temp, compiler), "", ""))).succeed();
    assertThat(all.generated().get("PassMatcher.java")).contains("Base.apple(");
    assertThat(all.run("pass.Pass")).isEqualTo(EXPECTED);
  }

  @Test
  void setsFromAJarAreJoinedWithTheSameResults() throws Exception {
    assertThat(pass.generated().get("PassMatcher.java")).doesNotContain("apple");
    assertThat(pass.run("pass.Pass")).isEqualTo(EXPECTED);
  }

  @Test
  void ecjReadsTheJarsOfJavac() throws Exception {
    Build byEcj = pass(new Build(temp, Compiler.ECJ)).against(irJar, rulesJar).succeed();
    assertThat(byEcj.run("pass.Pass")).isEqualTo(EXPECTED);
  }

  @Test
  void eitherSideOfADiamondMayComeFromAJar() throws Exception {
    Path withLeft = left(base(javac())).against(irJar).succeed().jar();
    assertThat(pass(right(javac())).against(irJar, withLeft).succeed().run("pass.Pass"))
        .isEqualTo(EXPECTED);
    Path withRight = right(base(javac())).against(irJar).succeed().jar();
    assertThat(pass(left(javac())).against(irJar, withRight).succeed().run("pass.Pass"))
        .isEqualTo(EXPECTED);
  }

  @Test
  void aSetFromAJarBringsWhatItIncludesNow() throws Exception {
    String set = "@RuleSet(ir = lib.E.class, include = {%s}) @Patterns(\"%s\") public class %s";
    String root = "@Ir public sealed interface E { record N(int n) implements E {} }";
    Build first =
        javac()
            .source("lib.E", root)
            .source("lib.A", set.formatted("", "a: N(1) ~> N(0)", "A {}"))
            .source("lib.B", set.formatted("", "b: N(2) ~> N(0)", "B {}"))
            .source("lib.Mid", set.formatted("A.class, B.class", "mid: N(3) ~> N(0)", "Mid {}"));
    String top =
        """
        Top {
          public static Object run() {
            return TopMatcher.INSTANCE.rules().stream().map(rule -> rule.name()).toList();
          }
        }
        """;
    Build client =
        javac()
            .against(first.succeed().classes)
            .source("p.Top", set.formatted("lib.Mid.class, lib.B.class", "top: N(4) ~> N(0)", top));
    assertThat(client.succeed().run("p.Top")).isEqualTo("[a, b, mid, top]");
    Build second =
        javac()
            .source("lib.E", root)
            .source("lib.B", set.formatted("", "b: N(2) ~> N(0)", "B {}"))
            .source("lib.Mid", set.formatted("", "mid: N(3) ~> N(0)", "Mid {}"));
    assertThat(client.run("p.Top", second.succeed().classes)).isEqualTo("[mid, b, top]");
  }

  @Test
  void matchersOutliveTheAdditionOfOperations() throws Exception {
    Path grown =
        ir(javac(), "ABS, AND,", "record Abstract(Expr body) implements Expr {}").succeed().jar();
    assertThat(pass.run("pass.Pass", grown)).isEqualTo(EXPECTED);
  }

  @Test
  void theRemovalOfAnOperationIsExplained() throws Exception {
    Path shrunk =
        javac()
            .source(
                "ir.Expr",
                """
                @Ir public sealed interface Expr {
                  enum Op { ADD }
                  record Binary(@Operator Op op, Expr left, Expr right) implements Expr {}
                  record Const(long value) implements Expr {}
                  record Var(String name) implements Expr {}
                }
                """)
            .succeed()
            .jar();
    assertThat(assertThrows(InvocationTargetException.class, () -> pass.run("pass.Pass", shrunk)))
        .hasCauseThat()
        .hasMessageThat()
        .contains("the IR no longer has [Mul]");
  }

  @Test
  void anOperatorThatIsNewerThanItsIrIsExplained() throws Exception {
    Path older = javac().source("p.Op", "public enum Op { OLD }").succeed().jar();
    Path newer = javac().source("p.Op", "public enum Op { NEW, OLD }").succeed().jar();
    Build build =
        javac()
            .source(
                "p.Node",
                """
                @Ir public record Node(@Operator Op op) {
                  public static String run() {
                    String old = NodeIr.INSTANCE.print(new Node(Op.OLD));
                    try {
                      return old + NodeIr.INSTANCE.print(new Node(Op.values()[0]));
                    } catch (IllegalArgumentException e) {
                      return old + ", " + e.getMessage();
                    }
                  }
                }
                """)
            .against(older)
            .succeed();
    assertThat(build.run("p.Node", newer)).isEqualTo("Old, the IR was compiled without p.Op.NEW");
  }

  @Test
  void jarsThatWereCompiledWithoutTheProcessorAreExplained() throws Exception {
    Path bareIr = ir(javac(), "", "").processors().options("-proc:none").succeed().jar();
    assertThat(base(javac()).against(bareIr).fail()).contains("ExprIr is missing");
    Path bareBase = base(javac()).against(irJar).processors().options("-proc:none").succeed().jar();
    assertThat(left(javac()).against(irJar, bareBase).fail()).contains("BaseMatcher is missing");
  }

  @Test
  void eachJarMayBeAModuleThatNeedsOnlyTheEngineAtRunTime() throws Exception {
    Path irModule = ir(module("ir", "transitive dev.regraft.engine"), "", "").succeed().jar();
    Path rulesModule = rules(module("rules", "transitive ir")).against(irModule).succeed().jar();
    Path passModule =
        pass(module("pass", "transitive rules")).against(irModule, rulesModule).succeed().jar();
    String path =
        Build.joined(List.of(Build.homeOf(IrType.class), irModule, rulesModule, passModule));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process run =
        new ProcessBuilder(java, "-p", path, "-m", "pass/pass.Pass")
            .redirectErrorStream(true)
            .start();
    assertThat(new String(run.getInputStream().readAllBytes(), UTF_8)).endsWith(EXPECTED);
  }

  private static Build module(String name, String requires) throws IOException {
    return javac()
        .file(
            "module-info.java",
            "module %1$s { requires static transitive dev.regraft.annotations; requires %2$s; exports %1$s; }"
                .formatted(name, requires));
  }

  private static Build javac() throws IOException {
    return new Build(temp, Compiler.JAVAC);
  }
}
