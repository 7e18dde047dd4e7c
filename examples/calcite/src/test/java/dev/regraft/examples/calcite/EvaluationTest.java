package dev.regraft.examples.calcite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.examples.calcite.Calcite.BUILDER;
import static dev.regraft.examples.calcite.Expressions.FLAG;
import static dev.regraft.examples.calcite.Expressions.NULLABLE_FLAG;
import static dev.regraft.examples.calcite.Expressions.NULLABLE_NUMBER;
import static dev.regraft.examples.calcite.Expressions.NUMBER;
import static dev.regraft.examples.calcite.Expressions.ROWS;
import static dev.regraft.examples.calcite.Expressions.TRUE;
import static dev.regraft.examples.calcite.Expressions.call;
import static dev.regraft.examples.calcite.Expressions.number;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.CASE;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.DIVIDE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.DataContexts;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexExecutable;
import org.apache.calcite.rex.RexExecutorImpl;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random expressions keep their type, and their value or error on every row of a small table. */
final class EvaluationTest {
  /** Rules that look right, and that the test must be able to tell from those that are. */
  @RuleSet(ir = Calcite.class)
  @Patterns(
      """
      losesTheType: Case([Bool(true), result, ..]) ~> result,
      losesAnError: IsNull(@notNull) ~> Bool(false),
      absorbsAnError: And[f @ Bool(false), ..] ~> f,
      becomesANumber: Call(f, [x, Bool(true)]) if f.getName() == "=" ~> x,
      """)
  static final class Mistakes {}

  @Test
  void everyRuleFiresAndNothingChanges() {
    Set<RuleInfo> unused = new HashSet<>(RexSimplifier.PASS.rules());
    check(RexSimplifier.PASS.listener(firing -> unused.remove(firing.rule())));
    assertThat(unused).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"losesTheType", "losesAnError", "absorbsAnError", "becomesANumber"})
  void findsAMistake(String rule) {
    PatternMatcher<Object, Object> all = EvaluationTest_MistakesMatcher.INSTANCE;
    String[] others =
        all.rules().stream()
            .map(RuleInfo::name)
            .filter(n -> !n.equals(rule))
            .toArray(String[]::new);
    assertThrows(AssertionError.class, () -> check(Rewriter.of(all.without(others))));
  }

  private static void check(Rewriter<Object, Object> rules) {
    Rewriter<Object, Object> pass =
        rules.listener(f -> assertSameType((RexNode) f.before(), (RexNode) f.after()));
    for (RexNode before : expressions(Integer.getInteger("expressions", 8000))) {
      RexNode after = (RexNode) pass.rewrite(before);
      assertWithMessage("%s ~> %s", before, after)
          .that(outcomes(after))
          .isEqualTo(outcomes(before));
      assertSameType(before, after);
      assertThat(before.getType().isNullable() || !after.getType().isNullable()).isTrue();
      assertThat(CalciteIr.INSTANCE.equal(pass.rewrite(after), after)).isTrue();
    }
  }

  private static void assertSameType(RexNode before, RexNode after) {
    assertWithMessage("the types of %s ~> %s agree", before, after)
        .that(SqlTypeUtil.equalSansNullability(before.getType(), after.getType()))
        .isTrue();
  }

  @Test
  void theEvaluatorAgreesWithCalcitesGeneratedCode() {
    List<RexNode> expressions =
        expressions(150).stream()
            .filter(e -> isWellTyped(e) && !outcomes(e).contains(Evaluator.ERROR))
            .toList();
    RexExecutable compiled = compile(expressions);
    for (List<Object> row : ROWS) {
      List<Object> values = execute(compiled, row);
      for (int i = 0; i < values.size(); i++) {
        assertWithMessage("%s on %s", expressions.get(i), row)
            .that(new Evaluator(row).value(expressions.get(i)))
            .isEqualTo(values.get(i));
      }
    }
  }

  @Test
  void aBranchKeepsTheTypeOfItsCase() {
    RexNode before = call(DIVIDE, call(CASE, TRUE, number(7), number("2.5")), number(2));
    RexNode after = RexSimplifier.simplify(before);

    assertThat(after.toString()).isEqualTo("/(CAST(7):DECIMAL(11, 1) NOT NULL, 2)");
    assertThat(execute(compile(List.of(before, after)), ROWS.get(0)))
        .containsExactly(new BigDecimal("3.5"), new BigDecimal("3.5"));
  }

  private static List<RexNode> expressions(int count) {
    Expressions random = new Expressions(new Random(1));
    return IntStream.range(0, count)
        .mapToObj(i -> i % 7 == 0 ? random.value(1 + i % 5) : random.condition(1 + i % 5))
        .toList();
  }

  private static boolean isWellTyped(RexNode root) {
    return CalciteIr.INSTANCE.topologicalOrder(root).stream()
        .map(RexNode.class::cast)
        .allMatch(
            node -> !node.isA(SqlKind.COMPARISON) || Calcite.Comparison.matches((RexCall) node));
  }

  private static List<Object> outcomes(RexNode node) {
    return ROWS.stream().map(row -> new Evaluator(row).outcome(node)).toList();
  }

  private static RexExecutable compile(List<RexNode> expressions) {
    RelDataType rowType =
        RexUtil.createStructType(
            BUILDER.getTypeFactory(), List.of(FLAG, NULLABLE_FLAG, NUMBER, NULLABLE_NUMBER));
    return RexExecutorImpl.getExecutable(BUILDER, expressions, rowType);
  }

  private static List<Object> execute(RexExecutable compiled, List<Object> row) {
    compiled.setDataContext(DataContexts.of(Map.of("inputRecord", row.toArray())));
    return Arrays.stream(compiled.execute()).map(Evaluator::normal).toList();
  }
}
