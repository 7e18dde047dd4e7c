package dev.regraft.integration.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.integration.shapes.Regex.Either;
import dev.regraft.integration.shapes.Regex.Star;
import dev.regraft.integration.shapes.Regex.Symbol;
import dev.regraft.integration.shapes.Typed.If;
import dev.regraft.integration.shapes.Typed.Many;
import dev.regraft.integration.shapes.Typed.Num;
import dev.regraft.integration.shapes.Typed.Ranked;
import dev.regraft.integration.shapes.Typed.Same;
import dev.regraft.integration.shapes.Typed.Sum;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class GenericsTest {
  @RuleSet(ir = Typed.class)
  @Patterns(
      """
      Sum(Num(a), Num(b)) ~> Num(a + b),
      Sum*[Num(a), Num(b), rest..] ~> Sum*[rest.., Num(a + b)],
      Same(x, x) ~> Truth(true),
      If(Truth(test), then, otherwise) ~> test ? then : otherwise,
      If(If(c, Truth(false), Truth(true)), a, b) ~> If(c, b, a),
      Many(items, Some(last)) ~> Many([items.., last], None),
      Ranked(low, [low, rest..]) ~> Ranked(low, rest),
      """)
  static final class Evaluate {
    @Rule("If(_, x, x)")
    static <T> Typed<T> sameBranches(Typed<T> x) {
      return x;
    }

    @Rule("Sum(x, Num(0))")
    static Typed<Integer> addZero(Typed<Integer> x) {
      return x;
    }
  }

  @RuleSet(ir = Regex.class)
  @Patterns(
      """
      Star(inner @ Star(_)) ~> inner,
      Either(choices) if choices.size() == 1 ~> choices.get(0),
      Either(choices @ [first, Star(_)]) if choices.subList(1, 2).contains(first) ~> first,
      Either[Symbol(s), Symbol(s), rest..] ~> Either([Symbol(s), rest..]),
      """)
  static final class Tidy {}

  @Test
  void typeArgumentsMayDifferFromNodeToNode() {
    Typed<Integer> three = new Sum(new Num(1), new Num(2));
    Typed<Integer> choice =
        new If<>(new Same<>(three, new Num(3)), new Sum(three, three), new Num(0));
    assertThat(evaluated(new Many<>(List.of(three), Optional.of(choice))))
        .isEqualTo(new Many<>(List.of(new Num(3), new Num(6)), Optional.empty()));
  }

  @Test
  void ruleMethodsMayDeclareTypeArguments() {
    Typed<Integer> open = new Ranked<>(1, List.of());
    Typed<Boolean> test = new Ranked<>(true, List.of());
    assertThat(evaluated(new If<>(test, new Sum(open, new Num(0)), open))).isSameInstanceAs(open);
  }

  @Test
  void attributesMayHaveBoundedTypeVariables() {
    assertThat(evaluated(new Ranked<>("a", List.of("a", "b"))))
        .isEqualTo(new Ranked<>("a", List.of("b")));
  }

  @Test
  void leavesMayHoldAnything() {
    Regex<Character> either = new Either<>(List.of(new Symbol<>('a'), new Symbol<>('a')));
    assertThat(graphRewrite(GenericsTest_TidyMatcher.INSTANCE, new Star<>(new Star<>(either))))
        .isEqualTo(new Star<>(new Symbol<>('a')));
  }

  private static Typed<?> evaluated(Typed<?> node) {
    return graphRewrite(GenericsTest_EvaluateMatcher.INSTANCE, node);
  }
}
