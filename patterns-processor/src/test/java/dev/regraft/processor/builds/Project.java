package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Range;
import dev.regraft.processor.EditProcessor;
import dev.regraft.processor.RegraftProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A small project in which each file has several versions, and which can be built in parts. */
final class Project {
  private static final String NULLABLE = "@org.jspecify.annotations.Nullable ";

  /** Each depends on those before it, and the first on all files of operations. */
  private static final List<String> ANNOTATED = List.of("Expr", "Facts", "Base", "Top", "Main");

  private static final Set<String> HELPERS = Set.of("Helper", "Tools", "Spare");

  static final Map<String, List<String>> VERSIONS = new TreeMap<>();

  static {
    versions("Expr", expr("Const(0)"), expr("Const(0 | 4)"), "\n\n" + expr("Const(0)"));
    versions("Const", "record Const(long value) implements Expr {}");
    versions(
        "Load",
        "record Load(" + NULLABLE + "Expr gate) implements Expr {}",
        "record Load(Expr gate) implements Expr {}");
    versions("Pair", pair("Expr left, Expr right"), pair("Expr right, Expr left"));
    versions(
        "Op",
        "enum Op { @Group(\"odd\") ADD, SUB }",
        "enum Op { ADD, @Group(\"odd\") SUB }",
        "enum Op { @Group(\"odd\") ADD, SUB, MUL }");
    versions("Binary", "record Binary(@Operator Op op, Expr left, Expr right) implements Expr {}");
    versions("Cast", "record Cast(Expr operand, Width width) implements Expr {}");
    versions("Width", "enum Width { BYTE, LONG }", "enum Width { SHORT, LONG }");
    versions("Helper", helper(99, NULLABLE), helper(98, NULLABLE), helper(99, ""));
    versions(
        "Tools",
        "class Tools extends Helper {}",
        "class Tools extends Helper { static long pick(long n) { return 2; } }");
    versions("Spare", "class Spare { static " + NULLABLE + "Expr none() { return null; } }");
    versions("Facts", facts("int", "0"), facts("int", "1"), facts("long", "0"));
    versions(
        "Base",
        base("Const(1)", "Const(5) ~> Const(6)", "long a, long b"),
        base("Const(1)", "Const(5) ~> Const(7)", "long a, long b"),
        base("Const(2)", "Const(5) ~> Const(6)", "long a, long b"),
        base("Const(1)", "Const(5) ~> Const(6)", "long b, long a"),
        base("Const(1)", "Const(5 | 8) ~> Const(6)", "long a, long b"));
    versions(
        "Top",
        top("", "Const(8) ~> Const(9)"),
        top("", "Const(5) ~> Const(9)"),
        top("@SuppressWarnings(\"regraft:dead-rule\")", "Const(8) ~> Const(9)"),
        top("", "Const(3) ~> Const(9)"),
        top("", "Const(8) ~> Spare.none()"));
    versions(
        "Main",
        """
                  @RuleSet(ir = Expr.class, include = Top.class)
                  public class Main {
                    public static String run() {
                      Expr one = new Const(1), four = new Const(4);
                      StringBuilder all = new StringBuilder(MainMatcher.INSTANCE.rules().toString());
                      for (Expr e : new Expr[] {new Const(5), new Const(8), new Const(99), new Load(null),
                          new Load(four), new Load(one), new Pair(one, four), new Cast(one, Width.values()[0]),
                          new Binary(Op.ADD, four, four), new Binary(Op.SUB, four, one)}) {
                        try {
                          all.append(ExprIr.INSTANCE.print(
                              dev.regraft.engine.GraphRewrite.graphRewrite(MainMatcher.INSTANCE, e)));
                        } catch (RuntimeException failure) {
                          all.append("refused");
                        }
                      }
                      return all.toString();
                    }
                  }
                  """);
  }

  private final Map<String, Integer> current = new TreeMap<>();
  private final Path directory;
  private final Compiler compiler;

  Project(Path directory, Compiler compiler) {
    this.directory = directory;
    this.compiler = compiler;
    VERSIONS.keySet().forEach(name -> current.put(name, 0));
  }

  private static void versions(String name, String... texts) {
    VERSIONS.put(name, List.of(texts));
  }

  private static String expr(String zero) {
    return "@Ir @Patterns(\"pattern zero = %s\") sealed interface Expr permits Const, Load, Pair, Binary, Cast {}"
        .formatted(zero);
  }

  private static String pair(String parameters) {
    return """
        final class Pair implements Expr {
          final Expr left, right;
          Pair(%s) { this.left = left; this.right = right; }
        }
        """
        .formatted(parameters);
  }

  private static String helper(int magic, String annotation) {
    return """
        class Helper {
          static final int MAGIC = %d;
          static %s Expr inner(Expr e) { return null; }
          static long pick(double n) { return 1; }
        }
        """
        .formatted(magic, annotation);
  }

  private static String facts(String type, String otherwise) {
    return """
        @PatternFunctions(ir = Expr.class)
        interface Facts {
          @Patterns("@zero ~> scale * Helper.MAGIC + %s, Pair(x, _) ~> weight(x, scale), _ ~> 0")
          %s weight(Expr e, int scale);
        }
        """
        .formatted(otherwise, type);
  }

  private static String base(String small, String rule, String parameters) {
    return """
        @RuleSet(ir = Expr.class)
        @Patterns(\"""
            pattern small = %s,
            %s,
            \""")
        class Base {
          @Rule("Sub(Const(a), Const(b))") static Expr zebra(%s) { return new Const(a - b); }
          @Rule("Sub(x, _)") static Expr apple(Expr x) { return x; }
        }
        """
        .formatted(small, rule, parameters);
  }

  private static String top(String annotation, String rule) {
    return """
        %s @RuleSet(ir = Expr.class, include = Base.class, functions = Facts.class)
        @Patterns(\"""
            %s,
            Const(Helper.MAGIC) ~> Const(0),
            Load(x @ @zero) ~> Const(10 + weight(x, 2)),
            Load(@small) ~> Const(11),
            Pair { left: x, .. } ~> x,
            for op in odd [*] { op(x, x) ~> x },
            Cast(Const(n), BYTE) ~> Const(Tools.pick(n)),
            Add(x, Load(_)) => Helper.inner(x),
            \""")
        class Top {}
        """
        .formatted(annotation, rule);
  }

  /** Changes a file, and returns the version that it had. */
  int edit(String name, int version) {
    return current.put(name, version);
  }

  /** Builds the project after an edit to one file, and returns the {@link #outcome}. */
  interface Builder {
    String after(String edited) throws Exception;
  }

  /**
   * Makes edits in a seeded order, and compares each with a clean build. An edit that fails to
   * compile is undone, so that most edits meet a project that works.
   *
   * @param perFile the most new versions to try of a file; one that has none is compiled as it is
   */
  void tryEdits(int perFile, Builder builder) throws Exception {
    List<Map.Entry<String, Integer>> edits = new ArrayList<>();
    VERSIONS.forEach(
        (name, texts) ->
            IntStream.range(texts.size() == 1 ? 0 : 1, texts.size())
                .limit(perFile)
                .forEach(i -> edits.add(Map.entry(name, i))));
    Collections.shuffle(edits, new Random(Long.getLong("seed", 1)));
    Map<String, String> clean = new HashMap<>();
    int failures = 0;
    for (Map.Entry<String, Integer> edit : edits) {
      String name = edit.getKey();
      int before = edit(name, edit.getValue());
      if (!compare(builder, name, clean)) {
        failures++;
        edit(name, before);
        assertThat(compare(builder, name, clean)).isTrue();
      }
    }
    assertThat(failures).isIn(Range.closed(1, edits.size() / 3));
  }

  /** Returns whether the builds succeed. */
  private boolean compare(Builder builder, String edited, Map<String, String> known)
      throws Exception {
    if (!known.containsKey(current.toString())) {
      known.put(current.toString(), outcome(clean()));
    }
    String expected = known.get(current.toString());
    assertWithMessage("after an edit to %s, in %s", edited, current)
        .that(builder.after(edited))
        .isEqualTo(expected);
    return !expected.startsWith("failed");
  }

  /** Compiles, and returns what the program prints and all generated code, or else the faults. */
  static String outcome(Build build) throws Exception {
    return build.compile() ? build.run("p.Main") + build.generated() : failure(build.log());
  }

  static String failure(String log) {
    return "failed with "
        + Pattern.compile("\\[regraft:[a-z-]+]")
            .matcher(log)
            .results()
            .map(MatchResult::group)
            .distinct()
            .toList();
  }

  String text(String name) {
    return VERSIONS.get(name).get(current.get(name));
  }

  Build clean() throws IOException {
    return with(new Build(directory, compiler), current.keySet());
  }

  /**
   * Compiles a file against all that is left of the earlier builds. With javac nothing else is
   * compiled. ecj cannot generate a class that exists, so there this acts as Eclipse's builder
   * does: it also compiles the annotated files that depend on it, and deletes what they generated.
   */
  Build only(Build earlier, String name) throws IOException {
    Set<String> names = new TreeSet<>(Set.of(name));
    if (compiler == Compiler.ECJ) {
      int first = Math.max(0, ANNOTATED.indexOf(HELPERS.contains(name) ? "Facts" : name));
      for (String annotated : ANNOTATED.subList(first, ANNOTATED.size())) {
        names.add(annotated);
        for (Path file : Build.filesIn(earlier.classes, ".class")) {
          if (file.getFileName().toString().matches(annotated + "(Ir|Matcher|Impl).*")) {
            Files.delete(file);
          }
        }
      }
    }
    return with(earlier.again(), names);
  }

  private Build with(Build build, Collection<String> names) throws IOException {
    for (String name : names) {
      build.source("p." + name, text(name));
    }
    return build
        .options("-Xlint:-processing")
        .processors(new EditProcessor(), new RegraftProcessor());
  }
}
