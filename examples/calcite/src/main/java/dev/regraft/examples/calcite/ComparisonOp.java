package dev.regraft.examples.calcite;

import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

enum ComparisonOp implements Standard {
  EQ,
  NE,
  LT,
  LE,
  GT,
  GE;

  @Override
  public SqlOperator sql() {
    return switch (this) {
      case EQ -> SqlStdOperatorTable.EQUALS;
      case NE -> SqlStdOperatorTable.NOT_EQUALS;
      case LT -> SqlStdOperatorTable.LESS_THAN;
      case LE -> SqlStdOperatorTable.LESS_THAN_OR_EQUAL;
      case GT -> SqlStdOperatorTable.GREATER_THAN;
      case GE -> SqlStdOperatorTable.GREATER_THAN_OR_EQUAL;
    };
  }

  /** Returns whether it is true of operands for which {@code compareTo} gives this. */
  boolean holds(int order) {
    return switch (this) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case LT -> order < 0;
      case LE -> order <= 0;
      case GT -> order > 0;
      case GE -> order >= 0;
    };
  }

  ComparisonOp negated() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case LT -> GE;
      case LE -> GT;
      case GT -> LE;
      case GE -> LT;
    };
  }

  /** Returns the comparison that says the same with the operands swapped. */
  ComparisonOp mirrored() {
    return switch (this) {
      case EQ, NE -> this;
      case LT -> GT;
      case LE -> GE;
      case GT -> LT;
      case GE -> LE;
    };
  }
}
