package dev.regraft.integration.functions;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.engine.RuleException;
import dev.regraft.integration.functions.Source.Add;
import dev.regraft.integration.functions.Source.Const;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What remembers calls, as an index or another instance does, gives no call a wrong answer. */
final class RestartTest {
  @PatternFunctions(ir = Source.class)
  interface Terms {
    @Patterns("Neg(x) ~> value(x), Const(c) ~> c + 0 / c, _ ~> -1")
    long value(Source e);

    @Patterns(
        """
        Neg(x) ~> search(x),
        Add*[@value(n), @value(n), ..] ~> n + countdown(Const(300)) + 2 * countdown(Const(400)),
        _ ~> -1,
        """)
    long search(Source e);

    @Patterns("Const(n) if n > 0 ~> 1 + countdown(Const(n - 1)), _ ~> 0")
    long countdown(Source e);

    @Patterns("Call([a, b, c]) ~> [other.askBack(a, self), value(b), value(c)], _ ~> []")
    List<Long> values(Source e, Terms self, Terms other);

    @Patterns("x ~> asker.value(x)")
    long askBack(Source e, Terms asker);
  }

  private static List<Source> terms(Random random) {
    List<Source> terms = new ArrayList<>();
    for (int i = 1; i <= 100; i++) {
      terms.add(Source.negated(new Const(i), random.nextInt(4) == 0 ? 250 : 1));
    }
    return terms;
  }

  private static Source sum(List<Source> terms, int above) {
    return Source.negated(terms.stream().reduce(Add::new).orElseThrow(), above);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 50, 150, 450})
  void noTermGetsTheAnswerOfAnother(int above) {
    for (int seed = 0; seed < 10; seed++) {
      List<Source> terms = terms(new Random(seed));
      terms.add(new Const(77));
      Terms functions = new RestartTest_TermsImpl();
      assertThat(functions.search(sum(terms, above))).isEqualTo(77 + 1100);
      for (int i = 0; i < 100; i++) {
        assertThat(functions.value(terms.get(i))).isEqualTo(i + 1);
      }
    }
  }

  @Test
  void anotherInstanceMayRememberWhatItAskedBack() {
    Terms self = new RestartTest_TermsImpl();
    Source call =
        new Source.Call(
            Stream.of(1, 2, 3).map(each -> Source.negated(new Const(each), 300)).toList());
    assertThat(self.values(call, self, new RestartTest_TermsImpl()))
        .containsExactly(1L, 2L, 3L)
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 150})
  void aFailureDeepInATermComesOut(int above) {
    List<Source> terms = terms(new Random(1));
    terms.add(60, Source.negated(new Const(0), 5000));
    Terms functions = new RestartTest_TermsImpl();
    assertThat(assertThrows(RuleException.class, () -> functions.search(sum(terms, above))))
        .hasCauseThat()
        .isInstanceOf(ArithmeticException.class);
  }
}
