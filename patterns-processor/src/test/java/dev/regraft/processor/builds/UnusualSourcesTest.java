package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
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
  void withoutAnOutputDirectoryNoNotesLandAmongTheUsersFiles() throws Exception {
    Files.writeString(temp.resolve("Expr.java"), "import dev.regraft.annotations.Ir; " + IR);
    Files.writeString(temp.resolve("Expr"), "mine");
    String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
    Process process =
        new ProcessBuilder(
                javac,
                "-J-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "-processor",
                RegraftProcessor.class.getName(),
                "Expr.java")
            .directory(temp.toFile())
            .redirectErrorStream(true)
            .start();
    String log = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage("%s", log).that(process.waitFor()).isEqualTo(0);
    assertThat(Files.exists(temp.resolve("ExprIr.class"))).isTrue();
    assertThat(Files.readString(temp.resolve("Expr"))).isEqualTo("mine");
  }

  @Test
  void aHelperInAClassFileIsNullableWhereItsSourceSaysSo() throws IOException {
    String helper =
        """
        import java.lang.annotation.*; import java.util.List; import org.jspecify.annotations.Nullable;
        class Helper {
          @Target(ElementType.TYPE_USE) @interface Other { int[] sizes(); ElementType kind(); Target inner(); }
          static final long WIDE = 1L << 40;
          static @Nullable Expr field;
          static <@Nullable T extends @Nullable Object> @Nullable Expr get(long a, T b, boolean... c)
              throws @Nullable RuntimeException { return null; }
          static @Other(sizes = {1, 2}, kind = ElementType.TYPE, inner = @Target({})) @Nullable Expr
              get(Expr.Var v) { return null; }
          static Expr get(@Nullable String s) { return field; }
          static List<@Nullable Expr> all() { return List.of(); }
        }
        """;
    String rules =
        """
        @RuleSet(ir = Expr.class) @Patterns(\"""
            Var("a") ~> Helper.field,
            Var("b") ~> Helper.get(1, "", true),
            v @ Var("c") ~> Helper.get(v),
            Var("d") ~> Helper.get(""),
            Var("e") if Helper.all().isEmpty() ~> Var("f"),
            \""") class Rules {}
        """;
    Build first = new Build(temp, Compiler.JAVAC).source("p.Expr", IR).source("p.Helper", helper);
    String log =
        first.options("-Xlint:-processing").succeed().again().source("p.Rules", rules).fail();
    assertThat(
            Pattern.compile("Rules.java:(\\d) \\|")
                .matcher(log)
                .results()
                .map(m -> m.group(1))
                .toList())
        .containsExactly("2", "3", "4");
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
