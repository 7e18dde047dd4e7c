package dev.regraft.examples.calcite;

import static dev.regraft.examples.calcite.Calcite.BUILDER;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.CASE;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.EQUALS;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.LESS_THAN;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.NOT;
import static org.apache.calcite.sql.fun.SqlStdOperatorTable.OR;

import java.math.BigDecimal;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;

/** Prints a few conditions before and after. */
public final class Demo {
  private Demo() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    RexNode yes = BUILDER.makeLiteral(true);
    RexNode no = BUILDER.makeLiteral(false);
    RexNode ten = BUILDER.makeExactLiteral(BigDecimal.TEN);
    RelDataType nullable = BUILDER.getTypeFactory().createTypeWithNullability(ten.getType(), true);
    RexNode id = BUILDER.makeInputRef(ten.getType(), 0);
    RexNode age = BUILDER.makeInputRef(nullable, 1);
    RexNode older = BUILDER.makeCall(LESS_THAN, ten, age);
    for (RexNode condition :
        List.of(
            BUILDER.makeCall(NOT, BUILDER.makeCall(OR, older, no, older)),
            BUILDER.makeCall(CASE, older, yes, no),
            BUILDER.makeCall(EQUALS, id, id),
            BUILDER.makeCall(EQUALS, age, age))) {
      System.out.println(condition + "  ~>  " + RexSimplifier.simplify(condition));
    }
  }
}
