package dev.regraft.examples.calcite;

import static dev.regraft.examples.calcite.Calcite.BUILDER;
import static dev.regraft.examples.calcite.Expressions.FLAG;
import static dev.regraft.examples.calcite.Expressions.NULLABLE_FLAG;
import static dev.regraft.examples.calcite.Expressions.NULLABLE_NUMBER;
import static dev.regraft.examples.calcite.Expressions.NUMBER;
import static dev.regraft.examples.calcite.Expressions.ROWS;
import static dev.regraft.examples.calcite.Expressions.call;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.AND;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.EQUALS;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.OR;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rel.logical.LogicalValues;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;

/** Random plans, built by Calcite alone. Each has two conditions and two numbers as its columns. */
final class RandomPlans {
  private static final int WIDTH = 4;
  private static final RelDataType TABLE =
      RexUtil.createStructType(
          BUILDER.getTypeFactory(), List.of(FLAG, NULLABLE_FLAG, NUMBER, NULLABLE_NUMBER));
  private static final List<JoinRelType> JOINS =
      List.of(
          JoinRelType.INNER,
          JoinRelType.INNER,
          JoinRelType.LEFT,
          JoinRelType.RIGHT,
          JoinRelType.FULL);

  private final RelOptCluster cluster =
      RelOptCluster.create(new HepPlanner(HepProgram.builder().build()), BUILDER);
  private final Random random;
  private final Expressions expressions;

  RandomPlans(Random random) {
    this.random = random;
    expressions = new Expressions(random);
  }

  RelNode plan(int depth) {
    if (depth == 0) {
      return table();
    }
    RelNode input = plan(depth - 1);
    return switch (random.nextInt(9)) {
      case 0, 1, 2 -> filter(input, depth);
      case 3, 4 -> project(input);
      case 5 -> LogicalUnion.create(List.of(input, input), true);
      default -> project(filter(join(input, plan(random.nextInt(depth))), depth));
    };
  }

  private RelNode table() {
    ImmutableList.Builder<ImmutableList<RexLiteral>> tuples = ImmutableList.builder();
    for (int i = 0; i < 4; i++) {
      List<Object> row = ROWS.get(random.nextInt(ROWS.size()));
      tuples.add(
          TABLE.getFieldList().stream()
              .map(field -> BUILDER.makeLiteral(row.get(field.getIndex()), field.getType()))
              .collect(ImmutableList.toImmutableList()));
    }
    return LogicalValues.create(cluster, TABLE, tuples.build());
  }

  private RelNode filter(RelNode input, int depth) {
    RexNode condition = condition(input.getRowType());
    if (random.nextInt(5) == 0) {
      RelNode inner = plan(depth - 1);
      RexNode query =
          random.nextBoolean()
              ? RexSubQuery.exists(inner)
              : RexSubQuery.in(
                  select(inner, List.of(RexInputRef.of(3, inner.getRowType()))),
                  ImmutableList.of(RexInputRef.of(2, input.getRowType())));
      condition = RexUtil.flatten(BUILDER, call(OR, condition, query));
    }
    return LogicalFilter.create(input, condition);
  }

  private RelNode project(RelNode input) {
    List<RexNode> columns =
        List.of(
            FLAG,
            expressions.condition(random.nextInt(2)),
            expressions.value(random.nextInt(2)),
            NULLABLE_NUMBER);
    return select(input, columns.stream().map(column -> on(input.getRowType(), column)).toList());
  }

  private static RelNode select(RelNode input, List<RexNode> columns) {
    return LogicalProject.create(input, List.of(), columns, (List<String>) null, Set.of());
  }

  private RelNode join(RelNode left, RelNode right) {
    RelDataType both =
        LogicalJoin.create(left, right, List.of(), Expressions.TRUE, Set.of(), JoinRelType.INNER)
            .getRowType();
    RexNode keys = call(EQUALS, RexInputRef.of(2, both), RexInputRef.of(WIDTH + 3, both));
    RexNode on =
        RexUtil.flatten(BUILDER, call(random.nextBoolean() ? AND : OR, keys, condition(both)));
    return LogicalJoin.create(
        left, right, List.of(), on, Set.of(), JOINS.get(random.nextInt(JOINS.size())));
  }

  private RexNode condition(RelDataType row) {
    RexNode first = on(row, expressions.condition(random.nextInt(3)));
    return random.nextInt(3) > 0
        ? first
        : RexUtil.flatten(BUILDER, call(AND, first, on(row, expressions.condition(1))));
  }

  /** Makes an expression read one of the tables in a row, with the types that it has there. */
  private RexNode on(RelDataType row, RexNode expression) {
    int offset = WIDTH * random.nextInt(row.getFieldCount() / WIDTH);
    return expression.accept(
        new RexShuttle() {
          @Override
          public RexNode visitInputRef(RexInputRef column) {
            return RexInputRef.of(offset + column.getIndex(), row);
          }

          @Override
          public RexNode visitCall(RexCall call) {
            return call.isA(SqlKind.CAST)
                ? call
                : RexUtil.flatten(BUILDER, BUILDER.makeCall(call.op, visitList(call.operands)));
          }
        });
  }
}
