package dev.regraft.integration.functions;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.annotations.Children;
import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Functions between IRs that are more than plain records. */
final class OtherShapesTest {
  @Ir
  sealed interface Typed<T> {
    enum Logic {
      AND,
      OR
    }

    record Flag(boolean value) implements Typed<Boolean> {}

    record Num(long value, @Implicit int bits) implements Typed<Long> {}

    record Gate(@Operator Logic logic, Typed<Boolean> left, Typed<Boolean> right)
        implements Typed<Boolean> {}

    record Case(@Children List<When> whens) implements Typed<Long> {}

    record When(Typed<Boolean> test, Typed<Long> then) {}
  }

  /** Classes that carry no annotation, as a library's would. */
  interface Plain {
    enum Kind {
      AND,
      OR
    }

    record Word(long value, int bits) implements Plain {}

    record Bitwise(Kind kind, Plain left, Plain right) implements Plain {}

    record Switch(List<Arm> arms) implements Plain {}

    record Arm(Plain test, Plain then) {}
  }

  @Ir(
      adapts = Plain.class,
      operations = {Plain.Word.class, Plain.Bitwise.class, Plain.Switch.class})
  interface Library {}

  @PatternFunctions(ir = Typed.class, builds = Library.class)
  interface Translate {
    @Patterns(
        """
        Flag(on) ~> Word(on ? 1 : 0, 1),
        Num(value, bits) ~> Word(value, bits),
        And(a, b) ~> Bitwise(AND, plain(a), plain(b)),
        Or(a, b) ~> Bitwise(OR, plain(a), plain(b)),
        Case([]) ~> Word(0, 64),
        Case([When(Flag(true), then), ..]) ~> plain(then),
        Case([When(Flag(false), _), rest..]) ~> plain(Case(rest)),
        Case(whens) ~> Switch([Arm(plain(w.test()), plain(w.then())) for w in whens]),
        """)
    Plain plain(Typed<?> node);

    @Patterns(
        "for op in [And, Or] { op(a, b) ~> op(dual(b), dual(a)) }, Num(n) ~> Num(-n), _ ~> node")
    Typed<?> dual(Typed<?> node);

    @Patterns("Case([]) ~> 0, Case([When(_, @size(n)), ..]) ~> n + 1, !Case(_) ~> 1")
    int size(Typed<?> node);
  }

  private final Translate functions = new OtherShapesTest_TranslateImpl();
  private final Typed.Flag off = new Typed.Flag(false);
  private final Typed.Gate gate = new Typed.Gate(Typed.Logic.OR, off, new Typed.Flag(true));
  private final Typed.Num seven = new Typed.Num(7, 8);

  @Test
  void lowersHelpersAndOperatorsToAnAdaptedIr() {
    Typed.Case choice =
        new Typed.Case(List.of(new Typed.When(off, seven), new Typed.When(gate, seven)));
    Plain test = new Plain.Bitwise(Plain.Kind.OR, new Plain.Word(0, 1), new Plain.Word(1, 1));
    assertThat(functions.plain(choice))
        .isEqualTo(new Plain.Switch(List.of(new Plain.Arm(test, new Plain.Word(7, 8)))));
    assertThat(functions.size(choice)).isEqualTo(2);
  }

  @Test
  void buildsAGenericIrWithItsImplicitFields() {
    assertThat(functions.dual(gate)).isEqualTo(new Typed.Gate(Typed.Logic.OR, gate.right(), off));
    assertThat(functions.dual(seven)).isEqualTo(new Typed.Num(-7, 8));
  }
}
