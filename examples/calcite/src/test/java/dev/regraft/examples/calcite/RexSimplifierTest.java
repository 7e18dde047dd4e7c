package dev.regraft.examples.calcite;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.examples.calcite.Expressions.FALSE;
import static dev.regraft.examples.calcite.Expressions.FLAG;
import static dev.regraft.examples.calcite.Expressions.NULLABLE_FLAG;
import static dev.regraft.examples.calcite.Expressions.NULLABLE_NUMBER;
import static dev.regraft.examples.calcite.Expressions.NUMBER;
import static dev.regraft.examples.calcite.Expressions.TRUE;
import static dev.regraft.examples.calcite.Expressions.call;
import static dev.regraft.examples.calcite.Expressions.column;
import static dev.regraft.examples.calcite.Expressions.number;
import static dev.regraft.examples.calcite.RexSimplifier.simplify;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.AND;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.COALESCE;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.DIVIDE;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.EQUALS;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.GREATER_THAN;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.IS_NULL;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.LESS_THAN;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.NOT;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.OR;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.PLUS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlBasicFunction;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.type.OperandTypes;
import org.apache.calcite.sql.type.ReturnTypes;
import org.apache.calcite.sql.type.SqlTypeName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RexSimplifierTest {
  private static final SqlBasicFunction STEADY =
      SqlBasicFunction.create("STEADY", ReturnTypes.INTEGER, OperandTypes.NILADIC);
  private static final SqlOperator DICE =
      SqlBasicFunction.create("DICE", ReturnTypes.INTEGER, OperandTypes.NILADIC)
          .withDeterministic(false);
  private static final SqlOperator COIN =
      SqlBasicFunction.create("COIN", ReturnTypes.BOOLEAN, OperandTypes.NILADIC)
          .withDeterministic(false);

  @Test
  void nullIsAThirdValue() {
    assertThat(text(call(OR, FLAG, call(NOT, FLAG)))).isEqualTo("true");
    assertThat(text(call(OR, NULLABLE_FLAG, call(NOT, NULLABLE_FLAG))))
        .isEqualTo("OR($1, NOT($1))");
    assertThat(text(call(EQUALS, NUMBER, NUMBER))).isEqualTo("true");
    assertThat(text(call(EQUALS, NULLABLE_NUMBER, NULLABLE_NUMBER)))
        .isEqualTo("OR(IS NOT NULL($3), null)");
  }

  @Test
  void callsThatAreNotDeterministicStay() {
    RexNode steady = call(EQUALS, call(STEADY), NUMBER);
    assertThat(text(call(OR, steady, steady))).isEqualTo("=(STEADY(), $2)");
    assertThat(text(call(EQUALS, call(DICE), call(DICE)))).isEqualTo("=(DICE(), DICE())");
    RexNode shared = call(PLUS, NUMBER, call(DICE));
    RexNode coin = call(COIN);
    for (RexNode stays :
        List.of(
            call(EQUALS, shared, shared),
            call(LESS_THAN, shared, shared),
            call(OR, coin, coin),
            call(OR, coin, call(NOT, coin)),
            call(AND, coin, call(OR, coin, FLAG)))) {
      assertThat(simplify(stays)).isSameInstanceAs(stays);
    }
  }

  @Test
  void operandsThatMayFailStay() {
    RexNode division = call(DIVIDE, number(10), number(0));
    for (RexNode stays :
        List.of(
            call(IS_NULL, division),
            call(IS_NULL, Expressions.parsed("abc")),
            call(IS_NULL, call(STEADY)),
            call(EQUALS, division, division),
            call(AND, call(EQUALS, division, NUMBER), FALSE))) {
      assertThat(simplify(stays)).isSameInstanceAs(stays);
    }
    assertThat(text(call(IS_NULL, call(PLUS, NUMBER, number(1))))).isEqualTo("false");
  }

  @Test
  void aNumberThatIsComparedWithTrueIsNoCondition() {
    assertThat(text(call(EQUALS, NUMBER, TRUE))).isEqualTo("=($2, true)");
    assertThat(text(call(EQUALS, FLAG, TRUE))).isEqualTo("$0");
  }

  @Test
  void floatsKeepTheirComparisons() {
    RexNode real = column(4, SqlTypeName.DOUBLE, false);
    assertThat(text(call(EQUALS, real, real))).isEqualTo("=($4, $4)");
    assertThat(text(call(NOT, call(LESS_THAN, real, NUMBER)))).isEqualTo("NOT(<($4, $2))");
  }

  @Test
  void equalityKeepsTheOrderOfOperandsThatCalciteIgnores() {
    RexNode less = call(LESS_THAN, number(1), NUMBER);
    RexNode greater = call(GREATER_THAN, NUMBER, number(1));
    assertThat(less).isEqualTo(greater);
    assertThat(CalciteIr.INSTANCE.equal(less, greater)).isFalse();
    assertThat(text(less)).isEqualTo(">($2, 1)");
  }

  @Test
  void otherCallsAreEnteredAndOtherNodesAreLeaves() {
    RexNode parameter = Calcite.BUILDER.makeDynamicParam(FLAG.getType(), 0);
    assertThat(text(call(COALESCE, call(AND, NULLABLE_FLAG, TRUE), parameter)))
        .isEqualTo("COALESCE($1, ?0)");
  }

  @Test
  void depthThatOverflowsCalcitesEqualsIsFine() {
    RexNode left = NUMBER;
    RexNode right = NUMBER;
    for (int i = 0; i < 50_000; i++) {
      left = call(PLUS, left, NUMBER);
      right = call(PLUS, right, NUMBER);
    }
    assertThat(text(call(EQUALS, left, right))).isEqualTo("true");
  }

  @ParameterizedTest(name = "left-deep: {0}")
  @ValueSource(booleans = {false, true})
  void anOrOfFiftyThousandTermsTakesLinearWork(boolean leftDeep) {
    assertThat(workFor(50_000, leftDeep)).isLessThan(11 * workFor(5_000, leftDeep));
  }

  /** Counts the nodes offered, with their operands, through a gate that never closes. */
  private static long workFor(int size, boolean leftDeep) {
    List<RexNode> terms = new ArrayList<>();
    for (int i = 0; i < size / 4; i++) {
      RexNode key = number(i);
      terms.addAll(List.of(call(EQUALS, NUMBER, key), FALSE, call(EQUALS, key, NUMBER)));
      terms.add(call(NOT, column(10 + i, SqlTypeName.BOOLEAN, false)));
    }
    RexNode or =
        leftDeep
            ? terms.stream().reduce((left, right) -> call(OR, left, right)).orElseThrow()
            : Calcite.BUILDER.makeCall(OR, terms);
    AtomicLong work = new AtomicLong();
    Object result =
        RexSimplifier.PASS
            .gate(node -> work.addAndGet(1 + CalciteIr.INSTANCE.children(node).size()) < 0)
            .rewrite(or);
    List<RexNode> left = ((RexCall) result).operands;
    assertThat(left).hasSize(size / 2);
    assertThat(left.subList(0, 4).toString()).isEqualTo("[=($2, 0), NOT($10), =($2, 1), NOT($11)]");
    return work.get();
  }

  private static String text(RexNode node) {
    return simplify(node).toString();
  }
}
