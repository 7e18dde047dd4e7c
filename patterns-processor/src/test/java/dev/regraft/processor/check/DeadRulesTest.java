package dev.regraft.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each line is a set. A pattern without an arrow gets one that promises a node. */
class DeadRulesTest {
  @TestFactory
  Stream<DynamicTest> theLastRuleIsCoveredByAllBeforeItTogether() {
    return expect(
        true,
        """
        Neg(x) ; Neg(x)
        Add(x, y) ; Add(b, a)
        Add[x, Const(0)] ; Add[Const(0), y]
        Add[x, Const(0)] ; Add(Const(0), Neg(y))
        Add(x, Const(0)) ; Add(Const(0), x) ; Add[x, Const(0)]
        x ; Neg(y)
        Neg(x) ; Neg(Const(c)) if c > 0 => null
        Binary { .. } ; Mul(x, x)
        Add(_, _) ; Mul(_, _) ; Div(_, _) ; Binary(x, y)
        (Add | Mul)(x, y) ; for op in binary [Add, Mul] { op(x, Const(1)) ~> x }
        for op in binary [*] { op(x, x) ~> x } ; Div(y, y)
        Add(x, y) ; Add(x, x)
        Add(x, x) ; Add(Neg(y), Neg(y))
        Add(x, x) ; Add(Const(0), Const(0))
        Add(x, x) ; Add(Const(a), Const(a))
        Add(x, x) ; Add(Ret(None), Ret(None))
        Add(Neg(x), Neg(x)) ; Add(y @ Neg(_), y)
        Add(_, Const(1)) ; Add(x @ Const(1), x)
        Add(x, Mul(_, x)) ; Add(y, Mul(y, y))
        Add(x, x) ; Add(x, !x) ; Add(_, _)
        Add(x, x) ; Add(Typed { operand: a, width: w, line: 1 }, Typed { operand: a, width: w, line: 2 })
        Neg(Const(_)) ; Neg(!Const(_)) ; Neg(x)
        Neg(!Const(0)) ; Neg(Var(_))
        Neg(!Const(0)) ; Neg(!Const(_))
        Const(!0) ; Const(1 | 2)
        Bool(true) ; Bool(false) ; Bool(b)
        Cast(_, BYTE) ; Cast(_, LONG) ; Cast(x, w)
        Load(_, Some(_)) ; Load(_, None) ; Load(x, gate)
        Ret(None) ; Ret(Some(_)) ; Ret(_)
        Compare(LT, _, _) ; Lt(x, y)
        Lt(_, _) ; Eq(_, _) ; Compare(test, x, y)
        Boxed(1) ; Boxed(1L)
        Add[x, @zero] ; Add(@zero, Neg(y))
        Neg(Const(_)) ; Neg(@zero)
        Neg(@const(_)) ; Neg(Const(3))
        Neg(@zero) ; Neg(!@zero) ; Neg(x)
        Add(@const(a), @const(b)) ; Add(@const(a), @const(a))
        Max([..]) ; Max([x])
        Max([]) ; Max([_]) ; Max([_, _, ..]) ; Max(all)
        Max([.., Const(_)]) ; Max([x, Const(0)])
        Max([Const(_)]) ; Max([_, .., Const(_)]) ; Max([.., Const(0)])
        Max([Const(0)..]) ; Max([Const(0), Const(0)])
        Max([x, (x)..]) ; Max([y, (y)..])
        Max([.., Const(_), ..]) ; Max([before.., Const(0), after..])
        Max([.., Const(_), ..]) ; Max([x, Const(0), ..])
        Max([.., x, .., y, ..]) ; Max([.., Neg(a), .., a, ..])
        Max[Const(_), rest..] ; Max[Neg(x), Const(0), ..]
        Max[x, Neg(x)] ; Max([Neg(y), y])
        Add(_, _) ; Add*[Const(a), Const(b), rest..]
        Add*[x, Neg(x), rest..] ; Add*[Neg(y), Const(_), y]
        Add*[Const(_), ..] ; Add(x, Const(1))
        Add(k @ Const(_), x) ~> Add(x, k) ; Add(Const(1), Const(2))
        Add(k @ Const(_), x) ~> Add(x, k) ; Add(Const(_), Neg(_))
        Add(Add(x, y), z) ~> Add(x, Add(y, z)) ; Add(Add(a, a), a)
        Cast(x, _) ~> Cast(x, BYTE) ; Cast(x, LONG)
        Const(_) ~> Const(0) ; Const(1)
        Load(x, _) ~> Load(x, None) ; Load(x, Some(_))
        Max([a.., Max(inner), b..]) ~> Max([a.., inner.., b..]) ; Max([a.., Max([]), b..])
        Add*[Const(a), Const(b), r..] ~> Add*[r.., Const(a + b)] ; Add*[Const(1), Const(2), ..]
        Const(c) let k = c + 1 ~> Neg(Var("" + k)) ; Const(1)
        c @ Cast(_, LONG) ~> Cast { width: BYTE, ..c } ; Cast(Neg(_), LONG)
        Neg(!_)
        Add(x @ Const(_), x @ Var(_))
        Bool(!(true | false))
        """);
  }

  @TestFactory
  Stream<DynamicTest> everyRuleMayFire() {
    return expect(
        false,
        """
        Const(c) if c > 0 ~> Var("n") ; Const(c) if c > 0 ~> Var("n")
        Neg(x) => x ; Neg(x)
        Add(k @ Const(_), x) ~> Add(x, k) ; Add(Const(a), Const(a))
        Add(x, y) ~> Add(y, x) ; Add(x, y)
        Add[k @ Const(_), x] ~> Add(x, k) ; Add(Neg(_), Const(_))
        Cast(x, _) ~> Cast(x, BYTE) ; Cast(x, BYTE)
        Const(_) ~> Const(0) ; Const(0)
        Const(c) let k = c + 1 if k > 0 ~> Var("n") ; Const(1)
        Add(x, y) let swapped = Add(y, x) ~> swapped ; Add(x, x)
        c @ Cast(_, _) ~> Cast { width: BYTE, ..c } ; Cast(_, BYTE)
        Max(xs) ~> Max([x for x in xs if x != Const(0)]) ; Max([Var(_)])
        Const(c) ~> Const(c & 255) ; Const(3)
        all @ Neg(_) ~> all ; Neg(x)
        all @ Const(c) ~> c > 0 ? all : Var("n") ; Const(1)
        Load(x, _) ~> Load(x, None) ; Load(x, None)
        Ret(_) ~> Ret(Var("n")) ; Ret(Var(_))
        Max([x, ..]) ~> Max([x]) ; Max([y])
        Compare(_, x, y) ~> Lt(x, y) ; Lt(x, y)
        Add*[k @ Const(_), rest..] ~> Add*[rest.., k] ; Add(Var(_), Const(_))
        Add(x, x) ; Add(x, y)
        Add(x, x) ; Add(Const(a), Const(b))
        Add(x, x) ; Add(Neg(_), Neg(_))
        Add(x, x) ; Add(Typed(a), Typed(a))
        Add(x, x) ; Add(Boxed(1), Boxed(1))
        Add(x, x) ; Add(@zero, @zero)
        Add(_, @firstLine) ; Add(x @ @firstLine, x)
        Add(_, Typed { line: 1, .. }) ; Add(x @ Typed { line: 1, .. }, x)
        Add(Ret(x), x) ; Add(Ret(None), _)
        Add(x, Const(0)) ; Add[x, Const(0)]
        Add(x, y) ; (Add | Mul)(x, y)
        Add(x, y) ; for op in binary [*] { op(x, Const(1)) ~> x }
        Const(0) ; Const(0 | 1)
        Const(0) ; Const(1) ; Const(c)
        Cast(_, BYTE) ; Cast(x, w)
        Ret(Some(_)) ; Ret(x)
        Neg(@zero) ; Neg(Const(_))
        Neg(!Const(_)) ; Neg(!Const(0))
        Add(x, !x) ; Add(x, y)
        Max([x, ..]) ; Max([..])
        Max([Const(_), ..]) ; Max([.., Const(_)])
        Max([Const(0)..]) ; Max([Const(0), Const(0), Const(0), _])
        Max([Const(_), ..]) ; Max[Const(_), ..]
        Max[x, y] ; Max[x, y, ..]
        Max[Const(_), Const(_), ..] ; Max[Const(_), ..]
        Max[Const(_), ..] ; Max[Neg(_), ..]
        Max([.., Const(_), .., Var(_), ..]) ; Max([.., Var(_), .., Const(_), ..])
        Add[Const(_), _] ; Add*[Const(_), ..]
        Add*[x, y] ; Add(x, y)
        Add*[x, y] ; Add*[x, y, ..]
        Neg(!Max[Const(_), ..]) ; Neg(Max(_))
        """);
  }

  @Test
  void namesOnlyTheRulesThatMatterAmongThousands() {
    List<String> rules = new ArrayList<>();
    rules.add("Add(Bool(true), _) ~> Var(\"t\")");
    IntStream.range(0, 2000).forEach(i -> rules.add("Add[x, Const(" + i + ")] ~> x"));
    rules.add("Add(Bool(false), _) ~> Var(\"f\")");
    rules.add("Add(Bool(_), y) ~> y");
    rules.add("Add(Const(1999), Neg(y)) ~> y");

    assertThat(Verdicts.of("dead-rule", List.of(rules)).get(0))
        .containsExactly(List.of(2002, 0, 2001), List.of(2003, 2000));
  }

  @Test
  void findsADuplicateWithMoreOrderingsThanItCouldTry() {
    String pattern = "Var(_)";
    for (int i = 0; i < 8; i++) {
      pattern = "Add[" + pattern + ", Const(" + i + ")]";
    }
    String rule = pattern + " ~> Const(0)";

    assertThat(Verdicts.of("dead-rule", List.of(List.of(rule, rule))).get(0))
        .containsExactly(List.of(1, 0));
  }

  private static Stream<DynamicTest> expect(boolean dead, String table) {
    List<String> lines = table.lines().toList();
    List<List<String>> sets =
        lines.stream()
            .map(line -> Stream.of(line.split(" ; ")).map(DeadRulesTest::completed).toList())
            .toList();
    List<List<List<Integer>>> verdicts = Verdicts.of("dead-rule", sets);
    return IntStream.range(0, sets.size())
        .mapToObj(
            i -> {
              int last = sets.get(i).size() - 1;
              List<Integer> quoted =
                  Stream.concat(Stream.of(last), IntStream.range(0, last).boxed()).toList();
              return dynamicTest(
                  lines.get(i),
                  () -> assertThat(verdicts.get(i)).isEqualTo(dead ? List.of(quoted) : List.of()));
            });
  }

  private static String completed(String rule) {
    return rule.contains("~>") || rule.contains("=>") ? rule : rule + " ~> Var(\"new\")";
  }
}
