package dev.regraft.examples.query.ir;

import dev.regraft.examples.query.ir.Expr.And;
import dev.regraft.examples.query.ir.Expr.Arithmetic;
import dev.regraft.examples.query.ir.Expr.Between;
import dev.regraft.examples.query.ir.Expr.Builtin;
import dev.regraft.examples.query.ir.Expr.Call;
import dev.regraft.examples.query.ir.Expr.Case;
import dev.regraft.examples.query.ir.Expr.Cast;
import dev.regraft.examples.query.ir.Expr.ColumnRef;
import dev.regraft.examples.query.ir.Expr.Compare;
import dev.regraft.examples.query.ir.Expr.DatePart;
import dev.regraft.examples.query.ir.Expr.Extract;
import dev.regraft.examples.query.ir.Expr.IsNull;
import dev.regraft.examples.query.ir.Expr.Literal;
import dev.regraft.examples.query.ir.Expr.Not;
import dev.regraft.examples.query.ir.Expr.Or;
import java.time.LocalDate;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Evaluates an expression for one row. This defines what expressions mean. */
public final class TreeWalker {
  private final Function<String, @Nullable Object> row;

  /** Takes the row as a function from a column's name to its value. */
  public TreeWalker(Function<String, @Nullable Object> row) {
    this.row = row;
  }

  public @Nullable Object evaluate(Expr expr) {
    // Only these form long chains. Keeping the rest out keeps the frames of this method small.
    if (expr instanceof Arithmetic e) {
      return arithmetic(e, evaluate(e.left()), evaluate(e.right()));
    } else if (expr instanceof And e) {
      return connect(false, evaluate(e.left()), evaluate(e.right()));
    } else if (expr instanceof Or e) {
      return connect(true, evaluate(e.left()), evaluate(e.right()));
    } else if (expr instanceof Case e) {
      return evaluate(branchTaken(e));
    }
    return evaluateOther(expr);
  }

  private Expr branchTaken(Case e) {
    return evaluate(e.condition()) instanceof Boolean holds && holds ? e.then() : e.otherwise();
  }

  private @Nullable Object evaluateOther(Expr expr) {
    if (expr instanceof ColumnRef e) {
      return row.apply(e.name());
    } else if (expr instanceof Literal e) {
      return e.value();
    } else if (expr instanceof Compare e) {
      return compare(e.op(), evaluate(e.left()), evaluate(e.right()));
    } else if (expr instanceof Not e) {
      return evaluate(e.operand()) instanceof Boolean value ? !value : null;
    } else if (expr instanceof IsNull e) {
      return evaluate(e.operand()) == null;
    } else if (expr instanceof Between e) {
      return between(evaluate(e.value()), evaluate(e.low()), evaluate(e.high()));
    } else if (expr instanceof Cast e) {
      return cast(evaluate(e.operand()), e.type());
    } else if (expr instanceof Extract e) {
      return evaluate(e.date()) instanceof LocalDate date ? extract(e.part(), date) : null;
    }
    return call((Call) expr);
  }

  /** False decides an {@code and}, and true an {@code or}, even if the other side is null. */
  private static @Nullable Object connect(
      Boolean decisive, @Nullable Object a, @Nullable Object b) {
    if (decisive.equals(a) || decisive.equals(b)) {
      return decisive;
    }
    return a == null ? null : b;
  }

  private static @Nullable Object between(
      @Nullable Object value, @Nullable Object low, @Nullable Object high) {
    return connect(false, compare(Comparison.GE, value, low), compare(Comparison.LE, value, high));
  }

  @SuppressWarnings("unchecked") // Both operands have the same type, and every type is Comparable.
  private static @Nullable Object compare(Comparison op, @Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return null;
    }
    int order =
        a instanceof Double x
            ? Comparison.order(x, (Double) b)
            : ((Comparable<Object>) a).compareTo(b);
    return op.test(order) == 1;
  }

  private static @Nullable Object arithmetic(Arithmetic e, @Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return null;
    } else if (e.op().divides() && ((Number) b).doubleValue() == 0) {
      throw QueryException.divisionByZero(e);
    } else if (e.type() == Type.INT) {
      return e.op().apply((long) a, (long) b);
    }
    return e.op().apply((double) a, (double) b);
  }

  private static @Nullable Object cast(@Nullable Object value, Type type) {
    if (value == null) {
      return null;
    }
    return switch (type) {
      case INT -> value instanceof Boolean flag ? (flag ? 1L : 0L) : ((Number) value).longValue();
      case FLOAT -> ((Number) value).doubleValue();
      case TEXT -> value.toString();
      case BOOL, DATE -> value;
    };
  }

  private static long extract(DatePart part, LocalDate date) {
    return switch (part) {
      case YEAR -> date.getYear();
      case MONTH -> date.getMonthValue();
      case DAY -> date.getDayOfMonth();
    };
  }

  private @Nullable Object call(Call call) {
    Object a = evaluate(call.arguments().get(0));
    Object b = call.arguments().size() > 1 ? evaluate(call.arguments().get(1)) : null;
    if (a == null) {
      return call.function() == Builtin.COALESCE ? b : null;
    }
    return switch (call.function()) {
      case ABS -> a instanceof Long n ? (Object) Math.abs(n) : (Object) Math.abs((double) a);
      case LENGTH -> ((String) a).codePoints().count();
      case UPPER -> ((String) a).toUpperCase(Locale.ROOT);
      case CONCAT -> b == null ? null : (String) a + b;
      case COALESCE -> a;
    };
  }
}
