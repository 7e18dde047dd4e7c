package dev.regraft.examples.calcite;

import static dev.regraft.examples.calcite.Calcite.BUILDER;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.CASE;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.COALESCE;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.DIVIDE;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.IS_NOT_TRUE;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.IS_NULL;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.PLUS;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.type.SqlTypeName;

/** Random expressions over four columns, built by Calcite alone. */
record Expressions(Random random) {
  static final RexNode TRUE = BUILDER.makeLiteral(true);
  static final RexNode FALSE = BUILDER.makeLiteral(false);
  static final RexNode FLAG = column(0, SqlTypeName.BOOLEAN, false);
  static final RexNode NULLABLE_FLAG = column(1, SqlTypeName.BOOLEAN, true);
  static final RexNode NUMBER = column(2, SqlTypeName.INTEGER, false);
  static final RexNode NULLABLE_NUMBER = column(3, SqlTypeName.INTEGER, true);

  /** Every combination of a few values for the four columns. */
  static final List<List<Object>> ROWS = rows();

  private static List<List<Object>> rows() {
    List<List<Object>> rows = new ArrayList<>();
    for (boolean flag : List.of(true, false)) {
      for (Boolean nullableFlag : Arrays.asList(true, false, null)) {
        for (int number : List.of(0, 1)) {
          for (Integer nullableNumber : Arrays.asList(0, 1, 2, null)) {
            rows.add(Arrays.asList(flag, nullableFlag, number, nullableNumber));
          }
        }
      }
    }
    return rows;
  }

  static RexNode column(int index, SqlTypeName name, boolean nullable) {
    RelDataType type = BUILDER.getTypeFactory().createSqlType(name);
    return BUILDER.makeInputRef(
        BUILDER.getTypeFactory().createTypeWithNullability(type, nullable), index);
  }

  static RexNode call(SqlOperator operator, RexNode... operands) {
    return BUILDER.makeCall(operator, operands);
  }

  static RexNode number(int value) {
    return BUILDER.makeExactLiteral(BigDecimal.valueOf(value));
  }

  static RexNode number(String value) {
    return BUILDER.makeExactLiteral(new BigDecimal(value));
  }

  static RexNode parsed(String text) {
    return BUILDER.makeAbstractCast(NUMBER.getType(), BUILDER.makeLiteral(text), false);
  }

  RexNode condition(int depth) {
    if (depth == 0) {
      return pick(FLAG, FLAG, NULLABLE_FLAG, NULLABLE_FLAG, TRUE, FALSE, nullLike(FLAG));
    }
    Supplier<RexNode> inner = () -> condition(random.nextInt(depth));
    SqlOperator comparison = pick(ComparisonOp.values()).sql();
    return switch (random.nextInt(10)) {
      case 0, 1, 2 ->
          BUILDER.makeCall(
              pick(JunctionOp.values()).sql(),
              Stream.generate(inner).limit(2 + random.nextInt(3)).toList());
      case 3 -> call(UnaryOp.NOT.sql(), inner.get());
      case 4 -> call(pick(UnaryOp.values()).sql(), inner.get());
      case 5, 6 -> call(comparison, value(depth - 1), value(depth - 1));
      case 7 -> call(comparison, random.nextInt(20) == 0 ? NUMBER : inner.get(), inner.get());
      case 8 -> choice(inner, inner);
      default -> pick(call(IS_NOT_TRUE, inner.get()), call(IS_NULL, value(depth - 1)));
    };
  }

  /** Returns an integer or a decimal. Some divide by zero, or cast text that is no number. */
  RexNode value(int depth) {
    if (depth == 0 || random.nextBoolean()) {
      return random.nextInt(8) == 0
          ? pick(number("2.5"), number("2.5"), number(7), parsed("1"), parsed("abc"))
          : pick(NUMBER, NULLABLE_NUMBER, NULLABLE_NUMBER, number(0), number(1), nullLike(NUMBER));
    }
    return switch (random.nextInt(5)) {
      case 0, 1 -> choice(() -> condition(depth - 1), () -> value(depth - 1));
      case 2 -> call(COALESCE, value(depth - 1), value(depth - 1));
      case 3 -> call(PLUS, value(depth - 1), value(depth - 1));
      default -> call(DIVIDE, value(depth - 1), pick(NUMBER, NULLABLE_NUMBER, number(2)));
    };
  }

  private RexNode choice(Supplier<RexNode> conditions, Supplier<RexNode> results) {
    List<RexNode> operands = new ArrayList<>();
    for (int arms = 1 + random.nextInt(2); arms > 0; arms--) {
      operands.addAll(List.of(conditions.get(), results.get()));
    }
    operands.add(results.get());
    return BUILDER.makeCall(CASE, operands);
  }

  private static RexNode nullLike(RexNode column) {
    return BUILDER.makeNullLiteral(column.getType());
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
