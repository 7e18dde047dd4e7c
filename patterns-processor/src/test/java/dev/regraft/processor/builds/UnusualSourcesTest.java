package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Ways to lay out and to compile a project that are rare, but allowed. */
final class UnusualSourcesTest {
  private static final String IR =
      "@Ir public sealed interface Expr { record Var(String name) implements Expr {} }";

  @TempDir Path temp;

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCompactSourceFileIsRefusedWithTheFix() throws IOException {
    String log =
        new Build(temp, Compiler.JAVAC)
            .source("Script", IR + " @RuleSet(ir = Expr.class) class Rules {} void main() {}")
            .options("--release", "25")
            .fail();
    assertThat(log).contains("compact source file; move Expr to a file of its own");
    assertThat(log).contains("move Rules");
    assertThat(log).doesNotContain("regraft:internal");
  }

  @ParameterizedTest
  @EnumSource
  void aNamedPatternMayBeLongerThanAStringInAClassFile(Compiler compiler) throws Exception {
    String block =
        "pattern big = Var(\\\"a\\\") // %s\\n | Var(\\\"b\\\"), pattern other = Var(_)"
            .formatted("\u20ac".repeat(70_000));
    Path ir =
        new Build(temp, compiler)
            .source("ir.Expr", "@Patterns(\"" + block + "\") " + IR)
            .succeed()
            .jar();
    Build rules =
        new Build(temp, compiler)
            .against(ir)
            .source(
                "p.Rules",
                """
                @RuleSet(ir = ir.Expr.class) @Patterns("@big ~> Var(\\"big\\")")
                public class Rules {
                  public static Object run() {
                    return RulesMatcher.INSTANCE.apply(new ir.Expr.Var("b"), null);
                  }
                }
                """);
    assertThat(rules.succeed().run("p.Rules")).isEqualTo("Var[name=big]");
  }

  @Test
  void eachOfSeveralModulesGetsItsOwnNotes() throws IOException {
    String module =
        "module %s { requires static dev.regraft.annotations; requires dev.regraft.engine; }";
    Build build = new Build(temp, Compiler.JAVAC);
    for (String name : new String[] {"one", "two"}) {
      build.file(name + "/module-info.java", module.formatted(name));
      build.file(
          "%1$s/%1$s/Expr.java".formatted(name),
          "package %s; import dev.regraft.annotations.Ir; %s".formatted(name, IR));
    }
    build.options("--module-source-path", build.classes.resolveSibling("src").toString()).succeed();
    assertThat(Files.exists(build.classes.resolve("two/META-INF/regraft/two.Expr"))).isTrue();
  }

  @Test
  void aRuleTellsItsFileAndLineLikeAStackFrame() throws Exception {
    Build build =
        new Build(temp, Compiler.JAVAC)
            .source("p.Expr", IR)
            .source(
                "p.Outer",
                """
                public class Outer {
                  @RuleSet(ir = Expr.class) @Patterns(\"""
                      // A comment and a gap count too.

                      first: Var("a") ~> Var("b"),
                      \""")
                  static class Block {
                    @Rule("Var(\\"c\\")")
                    static Expr second() { return new Expr.Var("d"); }
                  }
                  @RuleSet(ir = Expr.class, include = Block.class)
                  @Patterns("third: Var(\\"e\\")" + " ~> Var(\\"f\\")")
                  static class Joined {}
                  public static Object run() { return Outer_JoinedMatcher.INSTANCE.rules(); }
                }
                """
                    .replace("\n", "\r\n"));
    assertThat(build.succeed().run("p.Outer"))
        .isEqualTo(
            "[first at p.Outer.Block.rules(Outer.java:5), second at p.Outer.Block.second(Outer.java:8),"
                + " third at p.Outer.Joined.rules(Outer.java:12)]");
  }
}
