package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.palantir.javapoet.JavaFile;
import dev.regraft.annotations.Ir;
import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Edits a real Gradle project step by step. The profile {@code gradle} turns it on. */
@EnabledIfSystemProperty(named = "gradle.command", matches = ".+")
final class GradleTest {
  private static final String[] BUILD = {"run", "--info", "--offline", "--console=plain"};
  private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
  private static final List<Path> PROCESSOR =
      List.of(
          Build.homeOf(RegraftProcessor.class),
          Build.homeOf(JavaFile.class),
          Build.homeOf(Ir.class));

  @TempDir Path project;

  @Test
  void eachEditRecompilesWhatItTouchesAndGivesTheResultOfACleanBuild() throws Exception {
    writeProject();
    assertThat(build()).contains("=> Const(7) Load(None) Const(1) Const(0) Small");

    edit("Unrelated", "{}", "{ int field; }");
    Object matcher = Files.getLastModifiedTime(classFile("RulesMatcher"));
    assertThat(buildIncrementally()).contains("Incremental compilation of 1 classes");
    assertThat(Files.getLastModifiedTime(classFile("RulesMatcher"))).isEqualTo(matcher);

    // Only generated code names these, so Gradle hands the processor Rules as a class file.
    Object rules = Files.getLastModifiedTime(classFile("Rules"));
    edit("Helper", "long pick(long n) { return 1; }", "int pick(long n) { return 2; }");
    assertThat(buildIncrementally()).contains("=> Const(7) Load(None) Const(2) Const(0) Small");
    edit("Magic", "= 99", "= 98");
    assertThat(buildIncrementally()).contains("=> Const(7) Load(None) Const(2) Const(99) Small");
    assertThat(Files.getLastModifiedTime(classFile("Rules"))).isEqualTo(rules);

    edit("Rules", "long b, long a", "long a, long b");
    edit("Base", "~> Const(0)", "~> Const(5)");
    edit("Magic", "= 98", "= 99");
    assertThat(buildIncrementally()).contains("=> Const(7) Load(None) Const(2) Const(5) Small");

    edit("Const", "{}", "{ Const {} }");
    edit("Op", "SUB", "ADD, SUB");
    edit("Cell", "class Cell {", "class Cell { public int more;");
    assertThat(buildIncrementally()).contains("=> Const(7) Load(None) Const(2) Const(5) Small");

    // Base is neither compiled nor processed now, and still takes part in the search.
    edit("Rules", "Const(-1) ~>", "Const(99) ~> Const(1), Const(-1) ~>");
    assertThat(gradle(false, BUILD)).containsMatch("(?s)regraft:dead-rule.*Base.java:1");
    edit("Rules", "Const(99) ~> Const(1), ", "");
    assertThat(build()).contains("zebra at p.Rules.zebra(Rules.java:4)");

    edit("Helper", "pick(", "choose(");
    assertThat(gradle(false, BUILD)).containsMatch("(?s)Rules.java:2.*in p.Rules, which was read");
  }

  @Test
  void seededEditsGiveWhatACleanBuildGives(@TempDir Path temp) throws Exception {
    Project edited = new Project(temp, Compiler.JAVAC);
    for (String name : Project.VERSIONS.keySet()) {
      write(name, edited.text(name));
    }
    gradle(true, "compileJava", "--offline");
    edited.tryEdits(
        Integer.MAX_VALUE,
        name -> {
          write(name, edited.text(name));
          if (!succeedsIn(project, "compileJava", "--offline")) {
            return Project.failure(log());
          }
          return new Build(temp, Compiler.JAVAC)
                  .run("p.Main", project.resolve("build/classes/java/main"))
              + Build.sourcesIn(project.resolve("build/generated"));
        });
  }

  @Test
  void testsMayHaveRulesOfTheirOwn() throws Exception {
    writeProject();
    Files.writeString(
        Files.createDirectories(project.resolve("src/test/java/p")).resolve("Extra.java"),
        """
        package p; import dev.regraft.annotations.*;
        @RuleSet(ir = Expr.class, include = Rules.class) @Patterns("Const(3) ~> Const(4)")
        class Extra { Object matcher = ExtraMatcher.INSTANCE; }
        """);
    assertThat(gradle(false, "compileTestJava", "--offline")).contains("ExtraMatcher");
    Files.writeString(
        project.resolve("build.gradle"),
        "dependencies { testAnnotationProcessor files(%s) }".formatted(quoted(PROCESSOR)),
        StandardOpenOption.APPEND);
    gradle(true, "compileTestJava", "--offline");
  }

  @AfterAll
  static void stopTheDaemon(@TempDir Path directory) throws Exception {
    assertThat(succeedsIn(directory, "--stop")).isTrue();
  }

  @BeforeEach
  void writeBuildScript() throws IOException {
    Files.writeString(project.resolve("settings.gradle"), "");
    Files.writeString(project.resolve("gradle.properties"), "org.gradle.jvmargs=" + QUICK_JVM);
    Files.writeString(
        project.resolve("build.gradle"),
        """
        plugins { id 'application' }
        dependencies {
          implementation files(%s)
          annotationProcessor files(%s)
        }
        application.mainClass = 'p.Main'
        compileJava.options.debug = false
        """
            .formatted(quoted(Build.RUNTIME), quoted(PROCESSOR)));
  }

  private void writeProject() throws IOException {
    write("Expr", "@Ir sealed interface Expr permits Const, Binary, Load {}");
    write("Const", "record Const(long value) implements Expr {}");
    write("Op", "enum Op { SUB }");
    write("Binary", "record Binary(@Operator Op op, Expr left, Expr right) implements Expr {}");
    write("Load", "record Load(@org.jspecify.annotations.Nullable Expr gate) implements Expr {}");
    write("Helper", "class Helper { static long pick(long n) { return 1; } }");
    write("Magic", "class Magic { static final int NUMBER = 99; }");
    write("Unrelated", "class Unrelated {}");
    write(
        "Base",
        "@RuleSet(ir = Expr.class) @Patterns(\"Const(Magic.NUMBER) ~> Const(0)\") class Base {}");
    write(
        "Rules",
        """
        @RuleSet(ir = Expr.class, include = Base.class)
        @Patterns("Const(-1) ~> Const(Helper.pick(0)), Load(Some(Const(1))) ~> Load(None)")
        class Rules {
          @Rule("Sub(Const(a), Const(b))") static Expr zebra(long b, long a) { return new Const(a - b); }
          @Rule("Sub(x, _)") static Expr apple(Expr x) { return x; }
        }
        """);
    write("Cell", "class Cell { int size; }");
    write("Sized", "class Sized extends Cell {}");
    write(
        "Cells",
        """
        @Ir(adapts = Object.class) interface Cells {
          @Adapts(Sized.class) interface Small { static Object create(int size) { return null; } }
          @Adapts(Object.class) interface Any { static Object create() { return null; } }
        }
        """);
    write(
        "Main",
        """
        class Main {
          public static void main(String[] args) {
            System.out.print("=> ");
            for (Expr e : new Expr[] {new Binary(Op.SUB, new Const(10), new Const(3)),
                new Load(new Const(1)), new Const(-1), new Const(99)}) {
              System.out.print(ExprIr.INSTANCE.print(
                  dev.regraft.engine.GraphRewrite.graphRewrite(RulesMatcher.INSTANCE, e)) + " ");
            }
            System.out.println(CellsIr.INSTANCE.operationName(new Sized()));
            System.out.println(RulesMatcher.INSTANCE.rules());
          }
        }
        """);
  }

  private static String quoted(List<Path> paths) {
    return paths.stream().map(path -> "'" + path.toUri() + "'").collect(Collectors.joining(", "));
  }

  private void write(String name, String body) throws IOException {
    Files.createDirectories(source(name).getParent());
    Files.writeString(source(name), "package p; import dev.regraft.annotations.*; " + body);
  }

  private void edit(String name, String from, String to) throws IOException {
    String text = Files.readString(source(name));
    assertThat(text).contains(from);
    Files.writeString(source(name), text.replace(from, to));
  }

  private Path source(String name) {
    return project.resolve("src/main/java/p/" + name + ".java");
  }

  private Path classFile(String name) {
    return project.resolve("build/classes/java/main/p/" + name + ".class");
  }

  private String buildIncrementally() throws Exception {
    String log = build();
    assertThat(log).contains("Incremental compilation of");
    return log;
  }

  private String build() throws Exception {
    return gradle(true, BUILD);
  }

  private String gradle(boolean succeeds, String... arguments) throws Exception {
    boolean succeeded = succeedsIn(project, arguments);
    assertWithMessage("%s", log()).that(succeeded).isEqualTo(succeeds);
    return log();
  }

  private String log() throws IOException {
    return Files.readString(project.resolve("gradle.log"));
  }

  /** Gradle gets a home of its own, so that stopping its daemons stops nobody else's. */
  private static boolean succeedsIn(Path project, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(System.getProperty("gradle.command"), "-g"));
    command.add(Path.of("target", "gradle-home").toAbsolutePath().toString());
    command.addAll(List.of(arguments));
    Path log = project.resolve("gradle.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("GRADLE_OPTS", QUICK_JVM);
    Process process = builder.start();
    boolean ended = process.waitFor(5, TimeUnit.MINUTES);
    process.destroy();
    assertWithMessage("Gradle hangs: %s", Files.readString(log)).that(ended).isTrue();
    return process.exitValue() == 0;
  }
}
