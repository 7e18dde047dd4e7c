package dev.regraft.integration.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.integration.shapes.Foreign.Apply;
import dev.regraft.integration.shapes.Foreign.Constant;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

final class AdapterTest {
  private static final Foreign X = new Apply("x");

  @RuleSet(ir = Adapter.class)
  @Patterns(
      """
      Plus*[Num(a), Num(b), rest..] ~> Plus*[rest.., Num(a + b)],
      Call("-", [x, x]) ~> Num(0),
      for op in commutative [*] { op(c @ Num(_), x @ !Num(_)) ~> op(x, c) },
      Call("id", [x]) ~> x,
      """)
  static final class Rules {}

  @Test
  void theFirstAdapterThatFitsNamesTheNode() {
    assertThat(name(new Apply("+", X, X))).isEqualTo("Plus");
    assertThat(name(new Apply("+", X))).isEqualTo("Call");
    assertThat(name(new Apply("/", X, X))).isEqualTo("Call");
    assertThat(name(new Constant(1) {})).isEqualTo("Num");
  }

  @Test
  void rulesMatchAndBuildForeignNodes() {
    Foreign sum = new Apply("+", new Constant(1), new Apply("+", X, new Constant(2)));
    assertThat(AdapterIr.INSTANCE.print(simplified(new Apply("*", new Constant(5), sum))))
        .isEqualTo("Times(Plus(Call(\"x\", []), Num(3)), Num(5))");
    assertThat(name(simplified(new Apply("-", X, new Apply("x"))))).isEqualTo("Num");
  }

  @Test
  void rebuildKeepsWhatTheFieldsLeaveOut() {
    Apply call = new Apply("f", new Apply("id", X));
    call.comment = "kept";
    Apply rebuilt = (Apply) simplified(call);
    assertThat(rebuilt.comment).isEqualTo("kept");
    assertThat(rebuilt.getArguments().get(0)).isSameInstanceAs(X);
  }

  @Test
  void aNodeWithoutAnAdapterIsALeafThatEqualsOnlyItself() {
    Supplier<Foreign> unknown = () -> new Foreign() {};
    Foreign one = unknown.get();
    assertThat(name(simplified(new Apply("-", one, one)))).isEqualTo("Num");
    assertThat(name(simplified(new Apply("-", one, unknown.get())))).isEqualTo("Call");
  }

  private static String name(Foreign node) {
    return AdapterIr.INSTANCE.operationName(node);
  }

  private static Foreign simplified(Foreign node) {
    return graphRewrite(AdapterTest_RulesMatcher.INSTANCE, node);
  }
}
