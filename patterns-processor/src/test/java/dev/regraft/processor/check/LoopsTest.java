package dev.regraft.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.regraft.processor.diagnostic.Compilation;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each line is a set, and a star marks the rules of its loop. */
class LoopsTest {
  @TestFactory
  Stream<DynamicTest> warnsOfTheStarredRules() {
    List<String> lines =
        """
        * Add(x, y) ~> Add(y, x)
        * Add[x, c @ Const(_)] ~> Add(c, x) ; * Add(c @ Const(_), x) ~> Add(x, c)
        * Neg(x) ~> Neg(Neg(x))
        * Neg(x) => Mul(Neg(x), Const(1))
        * x ~> Neg(x)
        * Add(x, y) ~> Add(Neg(x), y)
        * Max([x, y]) ~> Max([y, x])
        * Compare(LT, x, y) ~> Lt(y, x)
        * Typed(Add(x, y)) ~> Typed(Add(y, x))
        * Load(x, Some(y)) ~> Load(y, Some(x))
        * for op in binary [Add, Mul] { op(x, y) ~> op(y, x) }
        * Add(x, x) ~> Mul(x, Const(2)) ; * Mul(x, Const(2)) ~> Add(x, x)
        * Cast(x, BYTE) ~> Cast(x, LONG) ; * Cast(x, LONG) ~> Cast(x, BYTE)
        * Const(0) ~> Const(1) ; * Const(1) ~> Const(2) ; * Const(2) ~> Const(0)
        * Add(Add(x, y), z) ~> Add(x, Add(y, z)) ; * Add(x, Add(y, z)) ~> Add(Add(x, y), z)
        Add[x, Const(0)] ~> x ; Add[x, @zero] ~> x ; * Add(x, y) ~> Add(y, x)
        Add*[Const(a), Const(b), rest..] ~> Add*[rest.., Const(a + b)] ; * Add(x, y) ~> Add(y, x)
        Add(x, y) if x.hashCode() < y.hashCode() ~> Add(y, x)
        Add(c @ Const(_), x @ !Const(_)) ~> Add(x, c)
        Add(c @ Const(_), x) ~> Add(x, c)
        Add(Add(x, y), z) ~> Add(x, Add(y, z))
        Add(x, x) ~> Add(x, x)
        Neg(Neg(x)) ~> Neg(x)
        Cast(x, w) ~> Cast(x, BYTE)
        Const(a) ~> Const(Math.abs(a))
        Mul(x, Add(y, z)) ~> Add(Mul(x, y), Mul(x, z))
        Add(Neg(x), y) ~> x ; Add(x, y) ~> Add(Neg(x), y)
        Neg(x) ~> x ; * Add(x, y) ~> Add(Neg(x), y)
        Add(Neg(Neg(x)), y) ~> x ; Add(x, y) ~> Add(Neg(x), y)
        Mul(x, Const(2)) if x.hashCode() > 0 ~> x ; Add(x, x) ~> Mul(x, Const(2)) ; Mul(x, Const(2)) ~> Add(x, x)
        Cast(x, BYTE) ~> x ; Cast(x, LONG) ~> x ; Cast(x, w) ~> Cast(Neg(x), w)
        """
            .lines()
            .toList();
    List<List<String>> sets =
        lines.stream()
            .map(line -> Stream.of(line.split(" ; ")).map(r -> r.replaceAll("^\\* ", "")).toList())
            .toList();
    List<List<List<Integer>>> verdicts = Verdicts.of("loop", sets);
    return IntStream.range(0, lines.size())
        .mapToObj(i -> dynamicTest(lines.get(i), () -> check(lines.get(i), verdicts.get(i))));
  }

  private static void check(String line, List<List<Integer>> warnings) {
    List<String> rules = List.of(line.split(" ; "));
    List<Integer> starred =
        IntStream.range(0, rules.size()).filter(i -> rules.get(i).startsWith("*")).boxed().toList();
    assertThat(warnings.stream().map(quoted -> quoted.stream().sorted().toList()).toList())
        .isEqualTo(starred.isEmpty() ? List.of() : List.of(starred));
  }

  @Test
  void whatIsSuppressedCompilesUnderWerror() throws ClassNotFoundException {
    List<String> rules = List.of("swap: Add(x, y) ~> Add(y, x)", "late: Add(x, x) ~> x");
    String all = "@SuppressWarnings({\"regraft:loop\", \"regraft:dead-rule\"})";
    String each = "@SuppressWarnings({\"regraft:loop:swap\", \"regraft:dead-rule:late\"})";
    Compilation compilation =
        Compilation.of(
            Map.of(
                "Expr.java", Compilation.resource("failing/Expr.java"),
                "All.java", Verdicts.source("All", all, rules),
                "Each.java", Verdicts.source("Each", each, rules),
                "Both.java",
                    """
                    package failing;
                    @dev.regraft.annotations.RuleSet(ir = Expr.class, include = Each.class)
                    final class Both {}
                    """));

    assertThat(compilation.messages()).isEmpty();
    assertThat(compilation.loader().loadClass("failing.BothMatcher")).isNotNull();
  }
}
