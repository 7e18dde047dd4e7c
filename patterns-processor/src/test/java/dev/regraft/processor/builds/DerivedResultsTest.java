package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Lets, updates, comprehensions and patterns that build, on derived operations and helpers. */
final class DerivedResultsTest {
  private static final String IR =
      """
      @Ir(metadata = "line") public interface E {
        default int bits() { return 1; }
        record N(int value, @Implicit int bits) implements E {}
        record Neg(E operand, @Implicit(from = "operand") int bits) implements E {}
        final class Wide implements E {
          private final E operand;
          private final int bits;
          private Wide(E operand, int bits) { this.operand = operand; this.bits = bits; }
          public static Wide of(E operand, @Implicit(from = "operand") int bits) { return new Wide(operand, bits); }
          public E getOperand() { return operand; }
          public int bits() { return bits; }
        }
        class Spec implements E {
          private final ImmutableSet<E> keys;
          private final E where;
          private final int line;
          public Spec(ImmutableSet<E> keys, E where, int line) { this.keys = keys; this.where = where; this.line = line; }
          public ImmutableSet<E> getKeys() { return keys; }
          public Optional<E> getWhere() { return Optional.ofNullable(where); }
          public int getLine() { return line; }
        }
        record Case(When[] whens) implements E {}
        record When(E test, E result, @Implicit(from = "result") int bits) {}
        record Pair<A, B>(A first, B second) {}
        record Struct(List<Pair<String, E>> members) implements E {}
        record Ask(int rule, E operand) implements E {}

        static E n(int value) { return new N(value, 8); }
        static E choice(E test, E result) { return new Case(new When[] {new When(test, result, 8)}); }
        static E spec(E where) { return new Spec(ImmutableSet.of(n(2), n(3)), where, 7); }
      }
      """;

  private static final String RULES =
      """
      pattern same(x) = When(x, x),

      Neg(N(v, bits: b)) ~> N(-v, bits: b),
      s @ Spec { where: Some(N(1)), .. } ~> Spec { where: None, ..s },
      Ask(0, s @ Spec { keys, .. }) ~> Spec { keys: [Neg(k) for k in keys if rewritten(Neg(k)) != N(-2, bits: 8)], ..s },
      Ask(1, Case(whens)) ~> Case([When { result: Neg(w.result()), ..w } for w in whens]),
      Ask(2, Case([w @ When(t, _)])) let first = When(t, N(5, bits: 16)) ~> Case([first, When { test: Neg(t), ..w }]),
      Ask(3, x) ~> Case([@same(Neg(x))]),
      Ask(4, Case([@same(x)])) ~> Wide(Neg(x)),
      Ask(5, Struct(all)) ~> Struct([Pair { second: rewritten(Neg(p.second())), ..p } for p in all]),
      Ask(6, Case(whens)) ~> Case([w for w in whens if w.test() != N(0, bits: 8)]),
      """;

  @TempDir Path temp;

  @ParameterizedTest
  @EnumSource
  void resultsReachIntoContainersAndHelpers(Compiler compiler) throws Exception {
    List<String> results =
        Program.in(temp, compiler)
            .with("E", IR)
            .evaluate(
                "E",
                "E",
                RULES,
                "show(E.spec(E.n(1))) + ((Spec) rewrite(E.spec(E.n(1)))).getLine()",
                "show(new Ask(0, E.spec(E.n(4))))",
                "show(new Ask(1, E.choice(E.n(1), E.n(2))))",
                "Arrays.stream(((Case) rewrite(new Ask(2, E.choice(E.n(1), E.n(2))))).whens()).toList()",
                "((Case) rewrite(new Ask(3, E.n(1)))).whens()[0]",
                "rewrite(new Ask(4, E.choice(E.n(1), E.n(1)))).bits()",
                "rewrite(new Ask(5, new Struct(List.of(new Pair<>(\"a\", E.n(1))))))",
                "show(new Ask(6, E.choice(E.n(0), E.n(2))))");

    assertThat(results)
        .containsExactly(
            "Spec([N(2), N(3)], None)7",
            "Spec([N(-3)], Some(N(4)))",
            "Case([When(N(1), N(-2))])",
            "[When[test=N[value=1, bits=8], result=N[value=5, bits=16], bits=16],"
                + " When[test=N[value=-1, bits=8], result=N[value=2, bits=8], bits=8]]",
            "When[test=N[value=-1, bits=8], result=N[value=-1, bits=8], bits=8]",
            "8",
            "Struct[members=[Pair[first=a, second=N[value=-1, bits=8]]]]",
            "Case([])")
        .inOrder();
  }
}
