package dev.regraft.processor.diagnostic;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.processor.diagnostic.Compilation.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Mutation never makes a rule large, so these are written out. */
class HugeRulesTest {
  @Test
  void eachIsRefusedBeforeItOverflowsAStack() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(i -> "pattern p%d = @p%d | @p%d,".formatted(i + 1, i, i))
            .collect(Collectors.joining());
    String tower =
        IntStream.range(0, 400)
            .mapToObj(i -> "pattern q%d(x) = @q%d(@q%d(x)),".formatted(i + 1, i, i))
            .collect(Collectors.joining());
    List<String> blocks =
        List.of(
            "Neg(".repeat(5000) + "x" + ")".repeat(5000) + " ~> x",
            "!".repeat(5000) + "x ~> Const(0)",
            "Neg(x) ~> " + "Neg(".repeat(5000) + "x" + ")".repeat(5000),
            "Const(a) ~> Const(" + "a + ".repeat(5000) + "a)",
            "Max([" + "x, ".repeat(1900) + "]) ~> x",
            "Neg(x) ~> Add*[" + "x, ".repeat(1500) + "]",
            "pattern p0 = Const(_)," + doubling + "@p40 ~> Const(0)",
            "Neg(x) " + "if true ".repeat(5000) + "~> x",
            "pattern q0(x) = Neg(x)," + tower + "Neg(x) ~> @q400(x)",
            "for a in [*] { for b in [*] { for c in [*] { for d in [*] { x ~> x } } } }");
    Map<String, String> sources = new HashMap<>();
    sources.put("Expr.java", Compilation.resource("failing/Expr.java"));
    for (int i = 0; i < blocks.size(); i++) {
      sources.put(
          "Set" + i + ".java",
          "package failing; import dev.regraft.annotations.*; @RuleSet(ir = Expr.class) @Patterns(\"%s\") class Set%d {}"
              .formatted(blocks.get(i), i));
    }

    List<Message> messages = Compilation.of(sources, "-proc:only").messages();

    assertThat(messages.stream().map(Message::tag).distinct().toList()).containsExactly("limit");
    assertThat(messages.stream().map(Message::file).distinct().count()).isEqualTo(blocks.size());
  }
}
