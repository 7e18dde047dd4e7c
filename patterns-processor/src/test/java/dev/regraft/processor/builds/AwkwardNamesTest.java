package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever users call things, and whatever text their rules hold, generated code compiles. */
final class AwkwardNamesTest {
  /** Names that generated code uses or inherits, each to become an operation or a class nearby. */
  private static final List<String> TAKEN =
      List.of(
          "List",
          "String",
          "Object",
          "Override",
          "SuppressWarnings",
          "Class",
          "Exception",
          "Long",
          "Double",
          "Objects",
          "Optional",
          "ArrayList",
          "System",
          "IndexOutOfBoundsException",
          "Field",
          "Operation",
          "Match",
          "Values",
          "Layout",
          "RuleTable",
          "RuleInfo",
          "IrType",
          "Role",
          "Children",
          "Chain",
          "Roles",
          "INSTANCE",
          "ANY",
          "OP_PAIR",
          "OP_LABELS",
          "Caf\u00e9");

  private static final String RULES =
      """
      List([Const(a), rest..]) if a > 0 ~> List(rest),
      String(Object(x)) ~> x,
      Pair*[Const(a), Const(b), rest..] ~> Pair*[rest.., Const(a + b)],
      Pair(x, x) ~> List([x]),
      Children(x) | Match(x) | Values(x) | ANY(x) | INSTANCE(x) | Caf\u00e9(x) ~> x,
      """;

  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource({
    "JAVAC, '', true",
    "JAVAC, '', false",
    "JAVAC, node., false",
    "ECJ, match.op., true",
    "ECJ, '', false"
  })
  void operationsNamedLikeWhatGeneratedCodeUses(Compiler compiler, String prefix, boolean nested)
      throws Exception {
    Build build = new Build(temp, compiler);
    Map<String, String> fields = new TreeMap<>();
    TAKEN.forEach(name -> fields.put(name, "E node, @dev.regraft.annotations.Metadata double op"));
    fields.putAll(
        Map.of("List", "java.util.List<E> mapper", "Const", "long index", "Pair", "E a, E b"));
    StringBuilder members = new StringBuilder();
    for (String name : fields.keySet()) {
      String record = "record %s(%s) implements E {}".formatted(name, fields.get(name));
      if (nested || name.startsWith("Caf")) {
        members.append(record);
      } else {
        build.source(prefix + name, record);
      }
    }
    String permits =
        nested ? "" : "permits " + String.join(", ", fields.keySet()).replace("Caf", "E.Caf");
    String nesting =
        """
        public static class Inner {
          @RuleSet(ir = E.class) @Patterns(%s) static class Rules {}
        }
        public static java.lang.String run() {
          E sum = new Pair(new Const(1), new Pair(new Const(2), new Const(-9)));
          E root = new List(java.util.List.of(new Const(1), new String(new Object(new Match(sum, 0), 0), 0)));
          return EIr.INSTANCE.print(dev.regraft.engine.GraphRewrite.graphRewrite(E_Inner_RulesMatcher.INSTANCE, root));
        }
        """
            .formatted(literal(RULES));
    build.source(
        prefix + "E",
        "@Ir public sealed interface E %s { %s %s }".formatted(permits, members, nesting));
    assertThat(build.succeed().run(prefix + "E")).isEqualTo("List([Const(-6)])");
  }

  @ParameterizedTest
  @EnumSource
  void bindingsAndFieldsNamedLikeGeneratedLocals(Compiler compiler) throws Exception {
    String rules =
        """
        Quad(result, match, node, op) if result == match ~> Quad(op, node, Leaf("r"), result),
        Quad(java, dev, p, Leaf(value)) if value == "p" ~> Quad(java, dev, p, Leaf(value + "!")),
        Many([lhs, index.., Leaf(roles), rhs]) if roles.isEmpty() ~> Many([rhs, index.., lhs]),
        Many([a$b, var, record, yield, \u00e9t\u00e9]) ~> Quad(a$b, var, record, Quad(yield, \u00e9t\u00e9, var, yield)),
        """;
    Build build =
        new Build(temp, compiler)
            .source(
                "p.E",
                """
        @Ir public sealed interface E {
          record Leaf(String fields) implements E {}
          record Quad(E node, E newNode, E mapper, E $) implements E {}
          record Many(java.util.List<E> java) implements E {}
          record Dollar$(E p) implements E {}
          @RuleSet(ir = E.class) @Patterns(%s) class Rules {
            @Rule("Dollar$(node)") static E apply$(E node) { return node; }
          }
          static String run() {
            E x = new Leaf("x");
            E root = new Dollar$(new Quad(x, x, new Leaf("y"), new Leaf("p")));
            return EIr.INSTANCE.print(dev.regraft.engine.GraphRewrite.graphRewrite(E_RulesMatcher.INSTANCE, root));
          }
        }
        """
                    .formatted(literal(rules)));
    assertThat(build.succeed().run("p.E"))
        .isEqualTo("Quad(Leaf(\"p\"), Leaf(\"y\"), Leaf(\"r\"), Leaf(\"x\"))");
  }

  /** In an expression, a variable hides a class or a package of its name. */
  @ParameterizedTest
  @EnumSource
  void classesNamedLikeGeneratedVariablesAndRulesNamedLikeMethods(Compiler compiler)
      throws Exception {
    List<String> helpers =
        List.of("ANY", "INSTANCE", "CONTEXT", "OP_LABELS", "OP_NEG", "BIG_INTEGER_1");
    Build build = new Build(temp, compiler);
    StringBuilder guard = new StringBuilder("true");
    for (String name : helpers) {
      build.source(
          "p." + name, "class %s { static boolean ok(Object x) { return true; } }".formatted(name));
      guard.append(" && " + name + ".ok(p)");
    }
    String rules =
        """
        apply: Neg(Neg(p)) if %s ~> p,
        size: Pair(match, K(1)) ~> Pair(K(2), match),
        Size: Pair(theMatch, K(3)) ~> theMatch,
        Pair(K(2), K(4)) ~> K(5),
        Pair(K(2), K(6)) ~> K(7),
        """
            .formatted(guard);
    build
        .source(
            "p.E",
            """
            @Ir public sealed interface E {
              record K(java.math.BigInteger value) implements E {}
              record Neg(E rule) implements E {}
              record Pair(E result, E op) implements E {}
              static E k(long value) { return new K(java.math.BigInteger.valueOf(value)); }
              static String run() {
                E root = new Pair(new Neg(new Neg(new Neg(k(9)))), k(1));
                return EIr.INSTANCE.print(dev.regraft.engine.GraphRewrite.graphRewrite(AllMatcher.INSTANCE, root));
              }
            }
            """)
        .source(
            "p.match",
            """
            @RuleSet(ir = E.class) @Patterns(%s) class match {
              @Rule("Neg(match @ K(matchMatcher))")
              static E match(E match, Object matchMatcher) { return E.k(6); }
            }
            """
                .formatted(literal(rules)))
        .source("p.All", "@RuleSet(ir = E.class, include = match.class) class All {}");
    assertThat(build.succeed().run("p.E")).isEqualTo("K(7)");
  }

  @ParameterizedTest
  @EnumSource
  void textStaysText(Compiler compiler) throws Exception {
    List<String> texts =
        List.of(
            "\"",
            "'",
            "$L $$ $",
            "*/ /*",
            "// \\",
            "\\u000a",
            "\\u",
            "a\nb\r\t",
            "%s",
            "\"\"\"",
            "\u00e9\u4e16\ud83d\ude00",
            "\\\u00e9",
            "\u2028\u202e",
            "a long line, (with \"quotes\" && ? : -> { ".repeat(9),
            "\\\u00e9\"\\u".repeat(60));
    StringBuilder rules = new StringBuilder();
    for (String text : texts) {
      rules.append("Say(%1$s) ~> Said(%1$s + '$'), // \" $T \\u */\n".formatted(literal(text)));
    }
    Build build =
        new Build(temp, compiler)
            .source(
                "E",
                """
        @Ir public sealed interface E {
          record Say(String text) implements E {}
          record Said(String text) implements E {}
          @RuleSet(ir = E.class) @Patterns(%s) class Rules {}
          static Object run() {
            return java.util.stream.Stream.of(%s)
                .map(text -> ((Said) E_RulesMatcher.INSTANCE.apply(new Say(text), "")).text())
                .toList() + E_RulesMatcher.INSTANCE.rules().get(2).name();
          }
        }
        """
                    .formatted(
                        literal(rules.toString()),
                        texts.stream()
                            .map(AwkwardNamesTest::literal)
                            .collect(Collectors.joining(", "))));
    assertThat(build.succeed().run("E"))
        .isEqualTo(texts.stream().map(text -> text + "$").toList() + "Say(\"$L $$ $\")");
    assertThat(build.generated().get("E_RulesMatcher.java")).matches("\\p{ASCII}*");
  }

  @Test
  void twoSetsWhoseMatchersWouldShareANameAreRefused() throws IOException {
    String log =
        new Build(temp, Compiler.JAVAC)
            .source("E", "@Ir enum E { A; @RuleSet(ir = E.class) static class B {} }")
            .source("E_B", "@RuleSet(ir = E.class) class E_B {}")
            .fail();
    assertThat(log).contains("[regraft:duplicate-name]");
  }

  private static String literal(String text) {
    return '"'
        + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r")
        + '"';
  }
}
