package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Large IRs and rule sets compile to small methods, or are refused before a class file overflows.
 */
final class ScaleTest {
  /** HotSpot compiles no method over 8,000 bytes. */
  private static final int METHOD_BYTES = 2500;

  /** A rule with 30 literals that no other rule has. */
  private static final String TABLE_RULE =
      "K(#) ~> T([" + repeat(30, "1@000#,").replace("@", "#") + "]),";

  @TempDir Path temp;

  @Test
  void twoThousandRulesGiveSmallMethodsAndLinearCode() throws Exception {
    Build large = ManyRules.addTo(javac(), 2000).succeed();
    assertThat(large.run("big.Rules")).isEqualTo("2000 V[name=x]");
    assertSmallMethods(large);
    assertThat(matcherBytes(large))
        .isLessThan(5 * matcherBytes(ManyRules.addTo(javac(), 500).succeed()));
  }

  @Test
  void manyAdaptersAndManyOperatorsGiveSmallMethods() throws Exception {
    Build build =
        javac()
            .source(
                "Node",
                """
                @Ir public record Node(@Operator Op op, java.util.List<Node> inputs) {
                  enum Op { %s }
                  @Ir(adapts = Number.class) interface Numbers { %s }
                  public static String run() {
                    return NodeIr.INSTANCE.print(new Node(Op.O999, java.util.List.of()))
                        + Node_NumbersIr.INSTANCE.operationName(199L);
                  }
                }
                """
                    .formatted(
                        repeat(1000, "O#,"),
                        repeat(
                            200,
                            "@Adapts(Long.class) interface N# { static boolean matches(Long n) { return n == #; } static Long create() { return #L; } }")))
            .succeed();
    assertThat(build.run("Node")).isEqualTo("O999([])N199");
    assertSmallMethods(build);
  }

  @Test
  void tooManyRulesAreRefused() throws IOException {
    assertRefused(rules(repeat(5001, "K(#) ~> K(-1),")), "5000 rules");
  }

  @Test
  void tooManyCopiesAreRefused() throws IOException {
    assertRefused(
        rules("for op in u [*] {" + repeat(201, "op(K(#)) ~> K(-1),") + "}"),
        "20000 rules, with for-blocks expanded");
  }

  @Test
  void tooManyLiteralsAreRefused() throws IOException {
    assertRefused(rules(repeat(1000, TABLE_RULE)), "60000 class-file constants");
  }

  @Test
  void anIrThatIsTooLargeIsRefused() throws IOException {
    assertRefused(
        javac().source("E", "@Ir enum E {" + repeat(2501, "O#,") + "}"), "2500 operations");
    assertRefused(
        javac().source("E", "@Ir record E(" + repeat(25, "java.util.List<E> c#,") + "int last) {}"),
        "24 lists and options");
  }

  /** What is just within the limits must compile. */
  @Test
  @EnabledIfSystemProperty(named = "limits", matches = "true")
  void theLimitsLieBelowThoseOfAClassFile() throws IOException {
    assertSmallMethods(ManyRules.addTo(javac(), 5000).succeed());
    rules("for op in u [*] {" + repeat(140, "op(K(#)) ~> K(-1),") + "}").succeed();
    rules(repeat(900, TABLE_RULE)).succeed();
    rules(repeat(2900, "Big(#) ~> K(-1),")).succeed();
    String records =
        repeat(
            999,
            "record R#(E a#, E b#, java.util.List<E> c#, int d#, String e#, R# f#) implements E {}");
    javac()
        .source(
            "E",
            "@Ir sealed interface E {"
                + records
                + "enum Leaf implements E {"
                + repeat(1500, "O#,")
                + "}}")
        .succeed();
  }

  private Build rules(String block) throws IOException {
    return javac()
        .source(
            "E",
            """
        @Ir sealed interface E {
          enum Op { %s }
          record U(@Operator Op op, E operand) implements E {}
          record K(long value) implements E {}
          record T(java.util.List<Long> table) implements E {}
          record Big(java.math.BigInteger value) implements E {}
          @RuleSet(ir = E.class) @Patterns("%s") class Rules {}
        }
        """
                .formatted(repeat(100, "O#,"), block));
  }

  private static void assertRefused(Build build, String limit) throws IOException {
    assertThat(build.options("-proc:only").fail()).contains("[regraft:limit] more than " + limit);
  }

  /** An initializer runs once, so it does not matter whether HotSpot compiles it. */
  private static void assertSmallMethods(Build build) throws IOException {
    ClassFiles.methodSizes(build)
        .forEach(
            (method, size) ->
                assertWithMessage(method)
                    .that(size)
                    .isAtMost(method.endsWith("init>") ? 65_535 : METHOD_BYTES));
  }

  private static int matcherBytes(Build build) throws IOException {
    return ClassFiles.methodSizes(build).entrySet().stream()
        .filter(method -> method.getKey().contains("Matcher"))
        .mapToInt(Map.Entry::getValue)
        .sum();
  }

  private static String repeat(int count, String template) {
    return IntStream.range(0, count)
        .mapToObj(i -> template.replace("#", Integer.toString(i)))
        .collect(Collectors.joining());
  }

  private Build javac() throws IOException {
    return new Build(temp, Compiler.JAVAC);
  }
}
