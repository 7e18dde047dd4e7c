package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.RuleException;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where guards and results do not behave as plain Java would. */
class RuleBodiesTest {
  @Ir
  sealed interface Expr {}

  record Var(String name) implements Expr {}

  record Neg(Expr operand) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Lit(BigInteger value, Object note) implements Expr {}

  record Count(@Nullable Long value) implements Expr {}

  record Rows(List<int[]> rows) implements Expr {}

  record Load(Optional<Expr> gate) implements Expr {}

  record Ret(@Nullable Expr result) implements Expr {}

  @RuleSet(ir = Expr.class)
  @Patterns(
      """
      guard: Var("guard") if read() == "" ~> Var("done"),
      result: Var("result") ~> Var(read()),
      extractor: Neg(@stored("")) ~> Var("done"),
      """)
  static final class Throwing {
    static String read() throws IOException {
      return Files.readString(Path.of("no such file"));
    }

    @Extractor
    static String stored(Var variable) throws Exception {
      return read() + variable.name();
    }

    @Rule("Var(\"method\")")
    static Expr method() throws IOException {
      return new Var(read());
    }
  }

  @RuleSet(ir = Expr.class, include = Throwing.class)
  static final class Including {}

  @RuleSet(ir = Expr.class)
  @Patterns(
      """
      Neg(Add*[x, Neg(x), rest..]) => Load(Some(Neg(Add*[rest..]))),
      Ret(Add*[x, Neg(x), rest..]) ~> Ret(Add*[rest..]),
      """)
  static final class Cancelling {}

  @RuleSet(ir = Expr.class)
  @Patterns(
      "Lit(value, note) => value == 0 && 1 == note ? Optional.of(Var(\"yes\")) : Optional.empty()")
  static final class Comparing {}

  @RuleSet(ir = Expr.class)
  @Patterns(
      """
      Count(n) if n == 0 || 1 == same(n) ~> Var("small"),
      Count(n) if n != 2 ~> Lit(0, n == null ? -1 : n),
      Lit(_, 1e300) ~> Var("huge"),
      Add(Lit(_, note), Lit(_, note)) ~> Var("repeated"),
      Add(Neg(x), Neg(x)) ~> Var("equal"),
      Add(Rows(a), Rows(b)) if a == b ~> Var("rows"),
      """)
  static final class Boxes {
    static @Nullable Long same(@Nullable Long n) {
      return n;
    }
  }

  @Test
  void aNullBoxIsUnequalToEveryNumber() {
    var rules = RuleBodiesTest_BoxesMatcher.INSTANCE;

    assertThat(rules.apply(new Count(null), "")).isEqualTo(new Lit(BigInteger.ZERO, -1L));
    assertThat(rules.apply(new Count(0L), "")).isEqualTo(new Var("small"));
    assertThat(rules.apply(new Count(1L), "")).isEqualTo(new Var("small"));
    assertThat(rules.apply(new Count(2L), "")).isNull();
  }

  @Test
  void aLiteralIsNotRoundedToInfinity() {
    var rules = RuleBodiesTest_BoxesMatcher.INSTANCE;

    assertThat(rules.apply(note(1e300), "")).isEqualTo(new Var("huge"));
    assertThat(rules.apply(note(Float.POSITIVE_INFINITY), "")).isNull();
  }

  @Test
  void arraysCompareByContentWhereverTheyStand() {
    var rules = RuleBodiesTest_BoxesMatcher.INSTANCE;
    List<IntFunction<Object>> holders =
        List.of(
            n -> new int[] {n},
            n -> List.of(new int[] {n}),
            n -> Optional.of(new long[] {n}),
            n -> Map.of("key", new Object[] {List.of(new int[] {n})}));

    for (IntFunction<Object> holder : holders) {
      Expr one = note(holder.apply(1));
      Expr copy = note(holder.apply(1));
      assertThat(rules.apply(new Add(one, copy), "")).isEqualTo(new Var("repeated"));
      assertThat(rules.apply(new Add(new Neg(one), new Neg(copy)), "")).isEqualTo(new Var("equal"));
      assertThat(rules.apply(new Add(one, note(holder.apply(2))), "")).isNull();
      var ir = RuleBodiesTest_ExprIr.INSTANCE;
      assertThat(ir.size(ir.merge(new Add(one, copy)))).isEqualTo(2);
    }
    Expr rows = new Add(new Rows(List.of(new int[] {1})), new Rows(List.of(new int[] {1})));
    assertThat(rules.apply(rows, "")).isEqualTo(new Var("rows"));
  }

  private static Expr note(Object note) {
    return new Lit(BigInteger.ONE, note);
  }

  @Test
  void anObjectEqualsALiteralAsItWouldMatchIt() {
    var rules = RuleBodiesTest_ComparingMatcher.INSTANCE;

    assertThat(rules.apply(new Lit(BigInteger.ZERO, 1L), "")).isEqualTo(new Var("yes"));
    assertThat(rules.apply(new Lit(BigInteger.ONE, 1L), "")).isNull();
    assertThat(rules.apply(new Lit(BigInteger.ZERO, "1"), "")).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"guard", "result", "extractor", "method"})
  void aCheckedExceptionIsWrappedWithTheNameOfItsRule(String rule) {
    Expr input = rule.equals("extractor") ? new Neg(new Var("x")) : new Var(rule);

    RuleException thrown =
        assertThrows(
            RuleException.class,
            () -> GraphRewrite.graphRewrite(RuleBodiesTest_IncludingMatcher.INSTANCE, input));

    assertThat(thrown.ruleName()).isEqualTo(rule);
    assertThat(thrown).hasCauseThat().isInstanceOf(IOException.class);
  }

  @Test
  void anEmptyChainDeclinesUnlessItsFieldIsNullable() {
    Expr y = new Var("y");
    Expr nothing = new Add(new Var("x"), new Neg(new Var("x")));
    var rules = RuleBodiesTest_CancellingMatcher.INSTANCE;

    assertThat(rules.apply(new Neg(new Add(nothing, y)), ""))
        .isEqualTo(new Load(Optional.of(new Neg(y))));
    assertThat(rules.apply(new Neg(nothing), "")).isNull();
    assertThat(rules.apply(new Ret(nothing), "")).isEqualTo(new Ret(null));
  }
}
