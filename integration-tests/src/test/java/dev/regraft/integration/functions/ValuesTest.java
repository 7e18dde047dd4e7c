package dev.regraft.integration.functions;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.integration.functions.Source.Add;
import dev.regraft.integration.functions.Source.Const;
import dev.regraft.integration.functions.Source.Load;
import dev.regraft.integration.functions.Source.Mul;
import dev.regraft.integration.functions.Source.Neg;
import dev.regraft.integration.functions.Source.Var;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The kinds of value and of parameter that a function can have. */
final class ValuesTest {
  private static final Source X = new Var("x");

  record Affine(Source base, long scale, long offset) {}

  @PatternFunctions(ir = Source.class)
  @Patterns("pattern scaled(x, a) = Mul[x, Const(a)]")
  interface Kinds {
    @Patterns("Var(name) ~> Set.of(name), Add(a, b) ~> union(names(a), names(b)), _ ~> Set.of()")
    Set<String> names(Source e);

    static Set<String> union(Set<String> a, Set<String> b) {
      return Stream.concat(a.stream(), b.stream()).collect(Collectors.toSet());
    }

    @Patterns("Add[@scaled(x, a), Const(b)] ~> affine(x, a, b)")
    Optional<Affine> affine(Source e);

    static Affine affine(Source x, long a, long b) {
      return new Affine(x, a, b);
    }

    @Patterns(
        """
        Load(_) ~> None,
        Const(c) => c > 0 ? Some(1) : None,
        Neg(x) ~> find(x),
        Add(x, _) => find(x),
        Call([]) => Optional.empty(),
        (Add | Neg)(..) ~> 7,
        """)
    Optional<Long> find(Source e);

    @Patterns("Const(c) ~> (int) c, Neg(x) => small(x), Add(@small(a), @small(b)) ~> a + b")
    OptionalInt small(Source e);

    @Patterns("Const(c) ~> c, Neg(x) => small(x), Var(_) ~> 'a', _ ~> 0")
    double wide(Source e);

    @Patterns("Const(c) ~> c, _ ~> 0")
    BigInteger big(Source e);

    @Patterns("Neg(@odd) ~> true, Neg(_) ~> false, _ ~> true")
    boolean even(Source e);

    @Patterns("Neg(@even) ~> true, _ ~> false")
    boolean odd(Source e);

    @Patterns(
        "Var(n) if n == name ~> [e], Add(a, b) ~> [found(a, name).., found(b, name)..], _ ~> []")
    List<Source> found(Source e, String name);

    @Patterns("Add(a, b) ~> a == b")
    boolean twins(Add e);

    @Patterns("Const(c) ~> c")
    long value(Source e, long otherwise);

    @Rule(value = "Neg(x)", function = "value")
    default long negation(Source x, long otherwise) {
      return -value(x, otherwise);
    }

    @Rule(value = "Var(name)", function = "value")
    static Optional<Long> one(String name) {
      return name.equals("one") ? Optional.of(1L) : Optional.empty();
    }

    @Rule(value = "_", function = "value")
    static Long unknown(long otherwise) {
      return otherwise;
    }

    @Patterns(
        """
        Add*[Mul(@terms(1), _), ..] ~> 100,
        Add*[Neg(x), Const(c), ..] if terms(x) == c ~> c + 1,
        _ ~> 0,
        """)
    long terms(Source e);
  }

  private final Kinds kinds = new ValuesTest_KindsImpl();

  @Test
  void genericValues() {
    assertThat(kinds.names(new Add(X, new Add(new Const(1), new Var("y")))))
        .containsExactly("x", "y");
  }

  @Test
  void aSearchGivesSeveralBindings() {
    assertThat(kinds.affine(new Add(new Const(3), new Mul(new Const(2), X))))
        .hasValue(new Affine(X, 2, 3));
    assertThat(kinds.affine(X)).isEmpty();
  }

  @Test
  void anEmptyResultIsTheAnswerUnlessTheRuleMayDecline() {
    Source load = new Load(X);
    assertThat(kinds.find(new Const(5))).hasValue(1L);
    assertThat(kinds.find(new Const(0))).isEmpty();
    assertThat(kinds.find(new Neg(load))).isEmpty();
    assertThat(kinds.find(new Add(load, X))).hasValue(7L);
    assertThat(kinds.find(new Add(new Const(5), X))).hasValue(1L);
  }

  @Test
  void numbersWidenToTheReturnType() {
    Source sum = new Add(new Const(2), new Neg(new Const(3)));
    assertThat(kinds.small(sum)).hasValue(5);
    assertThat(kinds.small(X)).isEmpty();
    assertThat(Stream.of(new Const(2), new Neg(sum), new Neg(X), X).map(kinds::wide))
        .containsExactly(2.0, 5.0, 0.0, 97.0)
        .inOrder();
    assertThat(kinds.big(new Const(9))).isEqualTo(BigInteger.valueOf(9));
  }

  @Test
  void functionsAreMutuallyRecursiveThroughPatterns() {
    assertThat(kinds.even(Source.negated(X, 10_000))).isTrue();
    assertThat(kinds.even(Source.negated(X, 10_001))).isFalse();
  }

  @Test
  void furtherArgumentsArePartOfTheKey() {
    Source sum = new Add(X, new Add(new Var("y"), X));
    assertThat(kinds.found(sum, "x")).containsExactly(X, X);
    assertThat(kinds.found(sum, "y")).hasSize(1);
    assertThat(kinds.found(sum, String.valueOf(new char[] {'x'})))
        .isSameInstanceAs(kinds.found(sum, "x"));
  }

  @Test
  void aNarrowParameterNeedsRulesForItsTypeAlone() {
    assertThat(kinds.twins(new Add(X, new Var("x")))).isTrue();
  }

  @Test
  void methodsAreRules() {
    assertThat(kinds.value(new Neg(new Var("one")), 5)).isEqualTo(-1);
    assertThat(kinds.value(new Neg(X), 5)).isEqualTo(-5);
  }

  @Test
  void aChainSearchGoesOnAfterItsGuardHasSearchedAnother() {
    Source inner = new Add(new Neg(X), new Const(0));
    for (int padding : List.of(0, 40)) {
      Source sum = new Add(new Add(new Neg(inner), new Const(5)), new Const(1));
      for (int i = 0; i < padding; i++) {
        sum = new Add(sum, new Var("pad"));
      }
      Kinds fresh = new ValuesTest_KindsImpl();
      assertThat(fresh.terms(sum)).isEqualTo(2);
      assertThat(fresh.terms(new Add(sum, new Mul(inner, X)))).isEqualTo(100);
    }
  }
}
