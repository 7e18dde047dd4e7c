package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A seeded rule set of any size over 200 operations, with the variety that real ones have. At 2,000
 * rules its block is longer than a string in a class file can be.
 */
final class ManyRules {
  private static final int BINARY = 140;
  private static final int UNARY = 58;

  private ManyRules() {}

  /** {@code Rules.run()} gives the number of rules, and the result of the first. */
  static Build addTo(Build build, int count) throws IOException {
    StringBuilder records =
        new StringBuilder(
            "record K(long value) implements E {} record V(String name) implements E {}\n");
    IntStream.range(0, BINARY)
        .forEach(i -> records.append("record B%d(E left, E right) implements E {}\n".formatted(i)));
    IntStream.range(0, UNARY)
        .forEach(i -> records.append("record U%d(E operand) implements E {}\n".formatted(i)));
    Random random = new Random(1);
    StringBuilder block = new StringBuilder();
    StringBuilder methods = new StringBuilder();
    for (int i = 0; i < count; i++) {
      String pattern = pattern(i, "B" + random.nextInt(BINARY), "U" + random.nextInt(UNARY));
      if (i % 10 < 9) {
        block.append("%s ~> %s,\n".formatted(pattern, i % 2 == 0 ? "x" : "B1(U0(x), K(0))"));
      } else {
        methods.append("@Rule(\"%s\") static E rule%d(E x) { return x; }\n".formatted(pattern, i));
      }
    }
    assertThat(count < 2000 || block.length() > 65_535).isTrue();
    return build
        .source("big.E", "@Ir public sealed interface E {\n" + records + "}")
        .source(
            "big.Rules",
            """
            @RuleSet(ir = E.class) @Patterns(\"""
            %s\""")
            public interface Rules {
              %s
              static Object run() {
                E root = new E.B0(new E.U0(new E.V("x")), new E.K(0));
                return RulesMatcher.INSTANCE.rules().size() + " " + RulesMatcher.INSTANCE.apply(root, "");
              }
            }
            """
                .formatted(block, methods));
  }

  /** Every other rule goes to one of ten busy roots. Its constant keeps it apart from the rest. */
  private static String pattern(int i, String binary, String unary) {
    String root = "B" + (i % 2 == 0 ? i / 2 % 10 : i / 2 % BINARY);
    return switch (i % 7) {
      case 0 -> "%s(U%d(x), K(%d))".formatted(root, i % UNARY, i);
      case 1 -> "%s[%s(x, y), K(%d)]".formatted(root, binary, i);
      case 2 -> "%s(%s(x, K(%d)), x)".formatted(root, binary, i);
      case 3 -> "%s(%s(x), K(c)) if c > %d".formatted(root, unary, i);
      case 4 -> "%s[%s[x, K(%d)], %s(y)]".formatted(root, binary, i, unary);
      case 5 -> "%s(%s(K(%d), x))".formatted(unary, binary, i);
      default -> "%s(x, %s(%s(x, K(%d))))".formatted(root, unary, binary, i);
    };
  }
}
