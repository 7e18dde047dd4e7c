package dev.regraft.examples.calcite;

import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

enum UnaryOp implements Standard {
  NOT,
  IS_NULL,
  IS_NOT_NULL,
  IS_TRUE;

  @Override
  public SqlOperator sql() {
    return switch (this) {
      case NOT -> SqlStdOperatorTable.NOT;
      case IS_NULL -> SqlStdOperatorTable.IS_NULL;
      case IS_NOT_NULL -> SqlStdOperatorTable.IS_NOT_NULL;
      case IS_TRUE -> SqlStdOperatorTable.IS_TRUE;
    };
  }
}
