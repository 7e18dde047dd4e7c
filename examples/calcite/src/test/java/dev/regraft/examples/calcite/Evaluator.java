package dev.regraft.examples.calcite;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeUtil;

/**
 * Evaluates expressions on one row. Unlike Calcite's RexInterpreter it knows types and errors: it
 * divides integers as integers, and a cast may fail. SQL does not say which operands are evaluated,
 * so this evaluates all but the branches of a CASE. A number is a BigDecimal, and NULL is null.
 */
record Evaluator(List<Object> row) {
  /** The outcome of an evaluation that fails. */
  static final String ERROR = "an error";

  /** Returns the value, or {@link #ERROR}. */
  Object outcome(RexNode node) {
    try {
      return value(node);
    } catch (ArithmeticException | NumberFormatException e) {
      return ERROR;
    }
  }

  Object value(RexNode node) {
    if (node instanceof RexInputRef column) {
      return normal(row.get(column.getIndex()));
    } else if (node instanceof RexLiteral literal) {
      Class<?> type =
          SqlTypeUtil.isNumeric(node.getType())
              ? BigDecimal.class
              : SqlTypeUtil.isBoolean(node.getType()) ? Boolean.class : String.class;
      return normal(literal.getValueAs(type));
    }
    RexCall call = (RexCall) node;
    if (call.isA(SqlKind.CASE)) {
      int at = 0;
      while (at + 1 < call.operands.size() && !isTrue(call.operands.get(at))) {
        at += 2;
      }
      return value(call.operands.get(Math.min(at + 1, call.operands.size() - 1)));
    }
    return normal(apply(call, call.operands.stream().map(this::value).toList()));
  }

  boolean isTrue(RexNode condition) {
    return Boolean.TRUE.equals(value(condition));
  }

  private static Object apply(RexCall call, List<Object> in) {
    boolean unknown = in.contains(null);
    return switch (call.getKind()) {
      case AND -> in.contains(false) ? Boolean.FALSE : unknown ? null : Boolean.TRUE;
      case OR -> in.contains(true) ? Boolean.TRUE : unknown ? null : Boolean.FALSE;
      case IS_NULL -> unknown;
      case IS_NOT_NULL -> !unknown;
      case IS_TRUE -> in.contains(true);
      case IS_NOT_TRUE -> !in.contains(true);
      case COALESCE -> in.stream().filter(Objects::nonNull).findFirst().orElse(null);
      default -> unknown ? null : applyStrict(call, in.get(0), in.get(in.size() - 1));
    };
  }

  private static Object applyStrict(RexCall call, Object a, Object b) {
    return switch (call.getKind()) {
      case NOT -> !(Boolean) a;
      case EQUALS -> compare(a, b) == 0;
      case NOT_EQUALS -> compare(a, b) != 0;
      case LESS_THAN -> compare(a, b) < 0;
      case LESS_THAN_OR_EQUAL -> compare(a, b) <= 0;
      case GREATER_THAN -> compare(a, b) > 0;
      case GREATER_THAN_OR_EQUAL -> compare(a, b) >= 0;
      case PLUS -> ((BigDecimal) a).add((BigDecimal) b);
      case DIVIDE -> {
        boolean whole = call.operands.stream().allMatch(x -> SqlTypeUtil.isIntType(x.getType()));
        yield ((BigDecimal) a).divide((BigDecimal) b, whole ? 0 : 6, RoundingMode.DOWN);
      }
      case CAST -> cast(a, call.getType());
      default -> throw new IllegalArgumentException("cannot evaluate " + call);
    };
  }

  private static int compare(Object a, Object b) {
    if (a.getClass() != b.getClass()) {
      throw new ArithmeticException("cannot compare " + a + " with " + b);
    }
    return a instanceof Boolean truth
        ? truth.compareTo((Boolean) b)
        : ((BigDecimal) a).compareTo((BigDecimal) b);
  }

  private static Object cast(Object value, RelDataType type) {
    return SqlTypeUtil.isNumeric(type)
        ? new BigDecimal(value.toString()).setScale(type.getScale(), RoundingMode.DOWN)
        : value;
  }

  /** Makes equal numbers equal objects. */
  static Object normal(Object value) {
    return value instanceof Number ? new BigDecimal(value.toString()).stripTrailingZeros() : value;
  }
}
