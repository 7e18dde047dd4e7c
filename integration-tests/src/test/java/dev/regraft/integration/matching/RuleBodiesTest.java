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
import java.util.Optional;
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
