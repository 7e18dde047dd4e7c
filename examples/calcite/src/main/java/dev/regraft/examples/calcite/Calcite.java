package dev.regraft.examples.calcite;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.regraft.annotations.Adapts;
import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Identity;
import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeSystem;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Describes Calcite's plans and row expressions as one IR. The first adapter that fits a node names
 * it. Any other expression, such as a window, is a leaf that equals only itself.
 */
@Ir(
    adapts = Object.class,
    sorts = {RelNode.class, RexNode.class})
public final class Calcite {
  static final RexBuilder BUILDER =
      new RexBuilder(new SqlTypeFactoryImpl(RelDataTypeSystem.DEFAULT));

  private Calcite() {}

  @Adapts(RexInputRef.class)
  interface Input {
    static RexNode create(int index, @Implicit RelDataType type) {
      return new RexInputRef(index, type);
    }
  }

  @Adapts(RexLiteral.class)
  interface Null {
    static boolean matches(RexLiteral literal) {
      return literal.isNull();
    }

    static RexNode create(@Implicit RelDataType type) {
      return BUILDER.makeNullLiteral(type);
    }
  }

  @Adapts(RexLiteral.class)
  interface Bool {
    static boolean matches(RexLiteral literal) {
      return literal.getTypeName() == SqlTypeName.BOOLEAN;
    }

    static boolean value(RexLiteral literal) {
      return literal.isAlwaysTrue();
    }

    static RexNode create(boolean value) {
      return BUILDER.makeLiteral(value);
    }
  }

  @Adapts(RexLiteral.class)
  interface Exact {
    static boolean matches(RexLiteral literal) {
      return SqlTypeName.EXACT_TYPES.contains(literal.getType().getSqlTypeName());
    }

    static BigDecimal value(RexLiteral literal) {
      return requireNonNull(literal.getValueAs(BigDecimal.class));
    }

    static RexNode create(BigDecimal value, @Implicit RelDataType type) {
      return BUILDER.makeExactLiteral(value, type);
    }
  }

  @Adapts(RexCall.class)
  interface Junction {
    static @Nullable JunctionOp op(RexCall call) {
      return Standard.find(JunctionOp.values(), call);
    }

    /** Calcite has no AND or OR of fewer than two operands. */
    static RexNode create(@Operator JunctionOp op, List<RexNode> operands) {
      return switch (operands.size()) {
        case 0 -> Bool.create(op.neutral());
        case 1 -> operands.get(0);
        default -> BUILDER.makeCall(op.sql(), operands);
      };
    }
  }

  @Adapts(RexCall.class)
  interface Comparison {
    static @Nullable ComparisonOp op(RexCall call) {
      return Standard.find(ComparisonOp.values(), call);
    }

    /**
     * Rows are null field by field, and operands of two families are converted, which may fail. The
     * laws of scalars hold for neither.
     */
    static boolean matches(RexCall call) {
      return call.operands.size() == 2
          && !left(call).getType().isStruct()
          && left(call).getType().getFamily().equals(right(call).getType().getFamily());
    }

    static RexNode left(RexCall call) {
      return call.operands.get(0);
    }

    static RexNode right(RexCall call) {
      return call.operands.get(1);
    }

    static RexNode create(@Operator ComparisonOp op, RexNode left, RexNode right) {
      return BUILDER.makeCall(op.sql(), left, right);
    }
  }

  @Adapts(RexCall.class)
  interface Unary {
    static @Nullable UnaryOp op(RexCall call) {
      return Standard.find(UnaryOp.values(), call);
    }

    static boolean matches(RexCall call) {
      return call.operands.size() == 1 && !operand(call).getType().isStruct();
    }

    static RexNode operand(RexCall call) {
      return call.operands.get(0);
    }

    static RexNode create(@Operator UnaryOp op, RexNode operand) {
      return BUILDER.makeCall(op.sql(), operand);
    }
  }

  /** The operands are conditions and results in turn, and last the result of {@code ELSE}. */
  @Adapts(RexCall.class)
  interface Case {
    static boolean matches(RexCall call) {
      return call.getKind() == SqlKind.CASE;
    }

    static RexNode create(List<RexNode> operands, @Implicit RelDataType type) {
      return operands.size() == 1
          ? as(type, operands.get(0))
          : BUILDER.makeCall(type, SqlStdOperatorTable.CASE, operands);
    }
  }

  /** Any other call. No rule is about it, but its operands are simplified. */
  @Adapts(RexCall.class)
  interface Call {
    static boolean matches(RexCall call) {
      return call.getClass() == RexCall.class;
    }

    static RexNode create(
        SqlOperator operator, List<RexNode> operands, @Implicit RelDataType type) {
      return BUILDER.makeCall(type, operator, operands);
    }

    /** Keeps the position in the query, for Calcite's error messages. */
    static RexNode rebuild(
        RexCall original, SqlOperator operator, List<RexNode> operands, RelDataType type) {
      return original.clone(type, operands);
    }
  }

  /** {@code EXISTS}, {@code IN} and the like: where an expression holds a plan. */
  @Adapts(RexSubQuery.class)
  interface SubQuery {
    static RexNode create(SqlOperator operator, List<RexNode> operands, RelNode rel) {
      return switch (operator.getKind()) {
        case EXISTS -> RexSubQuery.exists(rel);
        case IN -> RexSubQuery.in(rel, ImmutableList.copyOf(operands));
        case SCALAR_QUERY -> RexSubQuery.scalar(rel);
        default -> throw new UnsupportedOperationException("no rule builds " + operator);
      };
    }

    static RexNode rebuild(
        RexSubQuery original, SqlOperator operator, List<RexNode> operands, RelNode rel) {
      return original.clone(rel).clone(original.getType(), operands);
    }
  }

  /** The variables are those through which its subqueries read the current row. */
  @Adapts(LogicalFilter.class)
  interface Filter {
    static boolean matches(LogicalFilter filter) {
      return filter.getHints().isEmpty();
    }

    static RelNode create(RelNode input, RexNode condition, Set<CorrelationId> variablesSet) {
      return LogicalFilter.create(input, condition, ImmutableSet.copyOf(variablesSet));
    }
  }

  @Adapts(LogicalProject.class)
  interface Project {
    static boolean matches(LogicalProject project) {
      return project.getHints().isEmpty();
    }

    /** The plans above rely on the row type, so a column that can no longer be null is cast. */
    static RelNode create(
        RelNode input,
        List<RexNode> projects,
        @Implicit RelDataType rowType,
        @Implicit Set<CorrelationId> variablesSet) {
      List<RexNode> columns =
          IntStream.range(0, projects.size())
              .mapToObj(i -> exactly(rowType.getFieldList().get(i).getType(), projects.get(i)))
              .toList();
      return LogicalProject.create(input, List.of(), columns, rowType, variablesSet);
    }
  }

  @Adapts(LogicalJoin.class)
  interface Join {
    static boolean matches(LogicalJoin join) {
      return join.getHints().isEmpty()
          && join.getVariablesSet().isEmpty()
          && join.getSystemFieldList().isEmpty();
    }

    static RelNode create(RelNode left, RelNode right, RexNode condition, JoinRelType joinType) {
      return LogicalJoin.create(left, right, List.of(), condition, Set.of(), joinType);
    }
  }

  /** Any other plan, such as a scan or an aggregate. Only its inputs are rewritten. */
  @Adapts(RelNode.class)
  @Identity
  interface Plan {
    @SuppressWarnings("DoNotCallSuggester") // Its parameters declare the fields.
    static RelNode create(List<RelNode> inputs) {
      throw new UnsupportedOperationException("no rule builds a plan of an unknown kind");
    }

    static RelNode rebuild(RelNode original, List<RelNode> inputs) {
      return original.copy(original.getTraitSet(), inputs);
    }
  }

  @Extractor
  static boolean literal(RexNode node) {
    return node instanceof RexLiteral;
  }

  @Extractor
  static boolean notNull(RexNode node) {
    return !node.getType().isNullable();
  }

  @Extractor
  static boolean floating(RexNode node) {
    return SqlTypeName.APPROX_TYPES.contains(node.getType().getSqlTypeName());
  }

  /** Returns the node with this type, apart from whether it can be null. */
  static RexNode as(RelDataType type, RexNode node) {
    boolean nullable = node.getType().isNullable();
    return exactly(BUILDER.getTypeFactory().createTypeWithNullability(type, nullable), node);
  }

  private static RexNode exactly(RelDataType type, RexNode node) {
    return type.equals(node.getType()) ? node : BUILDER.makeAbstractCast(type, node, false);
  }

  static boolean deterministic(RexNode node) {
    return Effects.isDeterministic(node);
  }

  /** A rule may drop such an operand, since no error goes with it. */
  static boolean safe(RexNode node) {
    return Effects.isSafe(node);
  }
}
