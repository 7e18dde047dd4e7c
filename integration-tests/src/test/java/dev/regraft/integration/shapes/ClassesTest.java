package dev.regraft.integration.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.integration.shapes.Bean.Jump;
import dev.regraft.integration.shapes.Bean.Name;
import dev.regraft.integration.shapes.Bean.Num;
import dev.regraft.integration.shapes.Bean.Plus;
import dev.regraft.integration.shapes.Bean.Times;
import org.junit.jupiter.api.Test;

final class ClassesTest {
  private static final Bean X = new Name("x");

  @RuleSet(ir = Bean.class)
  @Patterns(
      """
      Times[x, Num(1)] ~> x,
      Plus(x, x) ~> Times(x, Num(2)),
      Name("one", true) ~> Num(1),
      Times(x, Num(-2)) ~> Plus(x, Num(-2)),
      Far(Some(Num(1))) ~> Near(None),
      """)
  static final class Rules {}

  @Test
  void fieldsAreReadThroughGettersAndFields() {
    assertThat(simplified(new Times(new Name("one", true), X))).isSameInstanceAs(X);
    assertThat(printed(new Name("one"))).isEqualTo("Name(\"one\", false)");
  }

  @Test
  void classesWithoutEqualsCompareByStructure() {
    assertThat(printed(Plus.of(X, new Name("x")))).isEqualTo("Times(Name(\"x\", false), Num(2))");
    assertThat(simplified(Plus.of(X, new Name("x", true)))).isInstanceOf(Plus.class);
  }

  @Test
  void whatAFactoryGivesInsteadIsRewrittenToo() {
    Bean one = Plus.of(new Name("one", true), new Num(0));
    assertThat(simplified(new Times(X, one))).isSameInstanceAs(X);
    assertThat(printed(new Times(new Num(5), new Num(-2)))).isEqualTo("Num(3)");
  }

  @Test
  void parametersCarryTheAnnotations() {
    Jump jump = (Jump) simplified(new Jump(Jump.Mode.FAR, new Name("one", true), 7));
    assertThat(jump.mode).isEqualTo(Jump.Mode.NEAR);
    assertThat(jump.condition).isNull();
    assertThat(jump.line).isEqualTo(7);
  }

  private static String printed(Bean node) {
    return BeanIr.INSTANCE.print(simplified(node));
  }

  private static Bean simplified(Bean node) {
    return graphRewrite(ClassesTest_RulesMatcher.INSTANCE, node);
  }
}
