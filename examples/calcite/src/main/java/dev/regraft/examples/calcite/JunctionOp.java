package dev.regraft.examples.calcite;

import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

enum JunctionOp implements Standard {
  AND,
  OR;

  @Override
  public SqlOperator sql() {
    return this == AND ? SqlStdOperatorTable.AND : SqlStdOperatorTable.OR;
  }

  /** Returns the operand that changes nothing. Its opposite decides the result. */
  boolean neutral() {
    return this == AND;
  }
}
