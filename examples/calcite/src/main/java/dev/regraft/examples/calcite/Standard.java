package dev.regraft.examples.calcite;

import org.apache.calcite.rex.RexCall;
import org.apache.calcite.sql.SqlOperator;
import org.jspecify.annotations.Nullable;

/** An enum constant that stands for one of Calcite's standard operators. */
interface Standard {
  SqlOperator sql();

  /** Returns the constant for the operator of a call, or null if there is none. */
  static <T extends Standard> @Nullable T find(T[] constants, RexCall call) {
    for (T constant : constants) {
      if (constant.sql().equals(call.getOperator())) {
        return constant;
      }
    }
    return null;
  }
}
