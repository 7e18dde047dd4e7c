package dev.regraft.processor.diagnostic;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.processor.diagnostic.Compilation.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A sign that is left out or typed twice is one fault, so it gets one message. */
class OneSlipTest {
  private static final Pattern SIGN = Pattern.compile("~>|=>|\\.\\.|[(){}\\[\\],:\"]");

  private static final String RULES =
      """
      pattern twice(x) = Mul[x, Const(2)] | Add(x, x),
      swap: Add(k @ Const(_), x) ~> Add(x, k),
      Div(@twice(x), Const(n)) if Math.max(n, 2) == n
          ~> Div(x, Const(n / 2)),
      Cast { src: Neg(x), width } ~> Cast { src: x, width }, Var("a") ~> Var("b"),
      for op in binary [Mul, Div] {
        op(x, Const(1)) ~> x,
        op(Cast { src, .. }, y) ~> op(src, y),
      }
      for op in binary [*] { op(Neg(x), Neg(y)) ~> op(x, y) }
      Neg(Max(xs)) let n = xs.size()
      let half = n / 2 if half > 1 ~> Max([Typed(x, width: BYTE, line: n) for x in xs]),
      c @ Cast(Cast(x, _), width: BYTE) ~> Cast { src: x, ..c },
      Max([x, rest..]) => Max([rest.., x, x]),
      """;

  @Test
  void noSlipGivesASecondError() {
    List<String> blocks = new ArrayList<>(List.of(RULES));
    for (MatchResult sign : SIGN.matcher(RULES).results().toList()) {
      blocks.add(RULES.substring(0, sign.start()) + " " + RULES.substring(sign.end()));
      blocks.add(RULES.substring(0, sign.end()) + " " + RULES.substring(sign.start()));
    }
    Map<String, String> sources = new HashMap<>();
    sources.put("Expr.java", Compilation.resource("failing/Expr.java"));
    for (int i = 0; i < blocks.size(); i++) {
      sources.put(
          "Set" + i + ".java",
          """
          package failing; import dev.regraft.annotations.*;
          @SuppressWarnings("regraft:loop") @RuleSet(ir = Expr.class) @Patterns(\"""
          %s\""") class Set%d {}
          """
              .formatted(blocks.get(i).replaceAll(" +\n", "\n"), i));
    }

    Map<String, List<Message>> byFile =
        Compilation.of(sources, "-proc:only").messages().stream()
            .collect(Collectors.groupingBy(Message::file));

    assertThat(byFile).doesNotContainKey("Set0.java");
    assertThat(byFile.size()).isAtLeast(blocks.size() * 9 / 10);
    assertThat(byFile.values().stream().filter(messages -> messages.size() > 1).toList()).isEmpty();
  }
}
