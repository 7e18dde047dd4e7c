package dev.regraft.examples.calcite;

import static java.util.Objects.requireNonNull;

import dev.regraft.annotations.Adapts;
import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import java.math.BigDecimal;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeSystem;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Describes Calcite's {@link RexNode} as an IR. The first adapter that fits a node names it. Any
 * other node, such as a subquery or a window, is a leaf that equals only itself.
 */
@Ir(adapts = RexNode.class)
public final class Rex {
  static final RexBuilder BUILDER =
      new RexBuilder(new SqlTypeFactoryImpl(RelDataTypeSystem.DEFAULT));

  private Rex() {}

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
    RelDataType wanted =
        BUILDER.getTypeFactory().createTypeWithNullability(type, node.getType().isNullable());
    return wanted.equals(node.getType()) ? node : BUILDER.makeAbstractCast(wanted, node, false);
  }

  static boolean deterministic(RexNode node) {
    return Effects.isDeterministic(node);
  }

  /** A rule may drop such an operand, since no error goes with it. */
  static boolean safe(RexNode node) {
    return Effects.isSafe(node);
  }
}
