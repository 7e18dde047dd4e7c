package dev.regraft.examples.calcite;

import java.util.Set;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexCorrelVariable;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexFieldAccess;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeUtil;

/** What evaluating an expression may do besides giving a value. */
final class Effects {
  private static final Set<SqlKind> TOTAL =
      Set.of(
          SqlKind.AND,
          SqlKind.OR,
          SqlKind.NOT,
          SqlKind.IS_NULL,
          SqlKind.IS_NOT_NULL,
          SqlKind.IS_TRUE,
          SqlKind.IS_NOT_TRUE,
          SqlKind.IS_FALSE,
          SqlKind.IS_NOT_FALSE,
          SqlKind.CASE,
          SqlKind.COALESCE);

  private Effects() {}

  /** Two equal calls of {@code RAND()} give two values, and so does one call in two places. */
  static boolean isDeterministic(RexNode root) {
    return CalciteIr.INSTANCE.topologicalOrder(root).stream()
        .allMatch(Effects::isDeterministicItself);
  }

  private static boolean isDeterministicItself(Object node) {
    if (node instanceof RexCall call && !CalciteIr.INSTANCE.children(call).isEmpty()) {
      return call.getOperator().isDeterministic();
    }
    // The plan of a subquery may hold expressions that the IR does not reach.
    return node instanceof RexNode leaf && RexUtil.isDeterministic(leaf);
  }

  /** Returns whether an expression is known never to fail, as {@code 10 / 0} or a subquery may. */
  static boolean isSafe(RexNode root) {
    return CalciteIr.INSTANCE.topologicalOrder(root).stream().allMatch(Effects::neverFailsItself);
  }

  private static boolean neverFailsItself(Object node) {
    if (!(node instanceof RexCall call) || call.getClass() != RexCall.class) {
      return node instanceof RexInputRef
          || node instanceof RexLiteral
          || node instanceof RexDynamicParam
          || (node instanceof RexFieldAccess field
              && field.getReferenceExpr() instanceof RexCorrelVariable);
    }
    return switch (call.getKind()) {
      // Integers wrap around, unless the call is one of the CHECKED kinds.
      case PLUS, MINUS, TIMES -> SqlTypeUtil.isIntType(call.getType());
      case CAST ->
          RexUtil.isLosslessCast(call)
              || SqlTypeUtil.equalSansNullability(call.getType(), call.operands.get(0).getType());
      default ->
          TOTAL.contains(call.getKind())
              || (Calcite.Comparison.op(call) != null && Calcite.Comparison.matches(call));
    };
  }
}
