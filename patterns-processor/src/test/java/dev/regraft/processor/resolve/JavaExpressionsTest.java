package dev.regraft.processor.resolve;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleException;
import dev.regraft.processor.diagnostic.Compilation;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds expressions to javac: each is compiled as the result of a rule and as a method, and both
 * must give the same static type, value or exception. For a long run, set {@code
 * regraft.expressions.seeds}.
 */
class JavaExpressionsTest {
  private static final int SEEDS = Integer.getInteger("regraft.expressions.seeds", 1);
  private static final int EXPRESSIONS = 400;
  private static final int INPUTS = 40;

  private static final List<List<Object>> VALUES =
      List.of(
          List.of((byte) 0, (byte) -128, (byte) 5),
          List.of((short) 0, (short) -300, (short) 32767),
          List.of(' ', 'a', '\uffff'),
          List.of(0, -1, 33, Integer.MIN_VALUE, 16777217),
          List.of(0L, -1L, 1L << 40, Long.MIN_VALUE),
          List.of(0f, -0f, 0.1f, Float.NaN, 16777216f),
          List.of(0d, -2.5, 1e300, Double.NaN),
          List.of(true, false),
          List.of((byte) 0, (byte) -7),
          List.of('\0', 'z'),
          List.of(0, 1000),
          List.of(0L, 1L << 53 | 1),
          List.of(-0d, 0.5, Double.NaN),
          List.of(true, false),
          List.of("", "text"),
          List.of(3, 4, "no number"),
          List.of(new int[] {8, -9}, new int[] {1}));

  @Test
  void randomExpressions() throws ReflectiveOperationException {
    for (int seed = 0; seed < SEEDS; seed++) {
      compare(Stream.generate(new RandomExpressions(seed)::next).limit(EXPRESSIONS).toList());
    }
  }

  @Test
  void cornersOfTheSpecification() throws ReflectiveOperationException {
    compare(
        List.of(
            "n & -0x80000000",
            "c != ' ' ? c : 0",
            "b < 0 ? 0 : b",
            "p ? b : s",
            "p ? bb : SMALL * 2",
            "p ? c : (YES ? 1 : -1)",
            "p ? c : WIDE",
            "p ? ii : nn",
            "p ? ii : null",
            "p ? 1 : \"one\"",
            ".5 + 5.",
            "\"\\u0041\"",
            "nn == f",
            "Long.valueOf(n) == f",
            IntStream.range(0, 450).mapToObj(k -> "i == " + k).collect(Collectors.joining(" || ")),
            "n" + " + 1".repeat(499)));
  }

  private static void compare(List<String> expressions) throws ReflectiveOperationException {
    Compilation compilation = Compilation.of(sources(expressions));
    assertThat(compilation.messages()).isEmpty();
    ClassLoader loader = compilation.loader();
    @SuppressWarnings("unchecked") // The IR is only known to the loader.
    var rules =
        (PatternMatcher<Object, Object>)
            loader.loadClass("p.RulesMatcher").getField("INSTANCE").get(null);
    @SuppressWarnings("unchecked")
    var java =
        (BiFunction<Integer, Object, Object>)
            loader.loadClass("p.Plain").getConstructor().newInstance();
    Constructor<?> input = loader.loadClass("p.E$In").getConstructors()[0];

    Random random = new Random(0);
    for (int k = 0; k < expressions.size(); k++) {
      int number = k;
      for (int i = 0; i < INPUTS; i++) {
        List<Object> fields = new ArrayList<>(List.of(number));
        VALUES.forEach(values -> fields.add(values.get(random.nextInt(values.size()))));
        Object node = input.newInstance(fields.toArray());
        assertWithMessage("%s on %s", expressions.get(k), node)
            .that(outcome(() -> rules.apply(node, "")))
            .isEqualTo(outcome(() -> java.apply(number, node)));
      }
    }
  }

  private static Object outcome(Supplier<Object> work) {
    try {
      return work.get();
    } catch (RuleException e) {
      return e.getCause().getClass();
    } catch (RuntimeException e) {
      return e.getClass();
    }
  }

  private static Map<String, String> sources(List<String> expressions) {
    List<String> names =
        List.of(RandomExpressions.VARIABLES.replaceAll("[^ ,]+ (\\w+)", "$1").split(", ", -1));
    String reads =
        names.stream().map(name -> "in." + name + "()").collect(Collectors.joining(", "));
    StringBuilder rules = new StringBuilder();
    StringBuilder cases = new StringBuilder();
    StringBuilder methods = new StringBuilder();
    for (int k = 0; k < expressions.size(); k++) {
      String text = expressions.get(k);
      rules.append("In(%d, %s) ~> Out(type(%s)),\n".formatted(k, String.join(", ", names), text));
      cases.append("case %d -> e%d(in);\n".formatted(k, k));
      methods.append(
          "static String e%d(E.In in) { return f%d(%s); }\n".formatted(k, k, reads)
              + "static String f%d(%s) { var value = %s; return type(value); }\n"
                  .formatted(k, RandomExpressions.VARIABLES, text));
    }
    return Map.of(
        "E.java",
        """
        package p;
        @dev.regraft.annotations.Ir public sealed interface E {
          record In(int number, %s) implements E {}
          record Out(String text) implements E {}
          %s
        }
        """
            .formatted(RandomExpressions.VARIABLES, RandomExpressions.MEMBERS),
        "Rules.java",
        """
        package p; import dev.regraft.annotations.*;
        @SuppressWarnings("regraft:sign-extension") @RuleSet(ir = E.class) @Patterns(\"""
        %s\""") public class Rules {}
        """
            .formatted(rules.toString().replace("\\", "\\\\").replace("\"", "\\\"")),
        "Plain.java",
        """
        package p; import static p.E.*;
        @SuppressWarnings({"cast", "divzero"})
        public class Plain implements java.util.function.BiFunction<Integer, E.In, Object> {
          public Object apply(Integer number, E.In in) {
            return new Out(switch (number) { %s default -> null; });
          }
          %s
        }
        """
            .formatted(cases, methods));
  }
}
