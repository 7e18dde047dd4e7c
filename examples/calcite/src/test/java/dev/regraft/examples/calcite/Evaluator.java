package dev.regraft.examples.calcite;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rel.core.Values;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeUtil;

/**
 * Evaluates plans, and expressions on one row. Unlike Calcite's RexInterpreter it knows types and
 * errors: it divides integers as integers, and a cast may fail. SQL does not say which operands are
 * evaluated, so this evaluates all but the branches of a CASE. A number is a BigDecimal, and NULL
 * is null.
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
    if (node instanceof RexSubQuery query) {
      List<List<Object>> rows = rows(query.rel);
      if (query.isA(SqlKind.EXISTS)) {
        return !rows.isEmpty();
      }
      Object wanted = value(query.operands.get(0));
      List<Object> column = rows.stream().map(each -> each.get(0)).toList();
      boolean unknown = !rows.isEmpty() && (wanted == null || column.contains(null));
      return (wanted != null && column.contains(wanted))
          ? Boolean.TRUE
          : unknown ? null : Boolean.FALSE;
    }
    RexCall call = (RexCall) node;
    if (call.isA(SqlKind.CASE)) {
      int at = 0;
      while (at + 1 < call.operands.size() && !isTrue(call.operands.get(at))) {
        at += 2;
      }
      return value(call.operands.get(Math.min(at + 1, call.operands.size() - 1)));
    }
    return normal(apply(call, values(call.operands)));
  }

  /** Returns the rows of a plan in a fixed order, or {@link #ERROR}. */
  static Object outcome(RelNode plan) {
    try {
      return rows(plan).stream().map(Object::toString).sorted().toList();
    } catch (ArithmeticException | NumberFormatException e) {
      return ERROR;
    }
  }

  private static List<List<Object>> rows(RelNode plan) {
    if (plan instanceof Values values) {
      return values.tuples.stream().map(tuple -> new Evaluator(List.of()).values(tuple)).toList();
    }
    List<List<Object>> input = rows(plan.getInput(0));
    if (plan instanceof Filter filter) {
      return input.stream()
          .filter(row -> new Evaluator(row).isTrue(filter.getCondition()))
          .toList();
    } else if (plan instanceof Project project) {
      return input.stream().map(row -> new Evaluator(row).values(project.getProjects())).toList();
    } else if (plan instanceof Union) {
      return concat(input, rows(plan.getInput(1)));
    }
    return joined((Join) plan, input, rows(plan.getInput(1)));
  }

  private static List<List<Object>> joined(
      Join join, List<List<Object>> left, List<List<Object>> right) {
    BiPredicate<List<Object>, List<Object>> on =
        (l, r) -> new Evaluator(concat(l, r)).isTrue(join.getCondition());
    List<List<Object>> rows = new ArrayList<>();
    for (List<Object> l : left) {
      boolean matched =
          rows.addAll(right.stream().filter(r -> on.test(l, r)).map(r -> concat(l, r)).toList());
      if (!matched && join.getJoinType().generatesNullsOnRight()) {
        rows.add(concat(l, nulls(join.getRight())));
      }
    }
    for (List<Object> r : right) {
      if (join.getJoinType().generatesNullsOnLeft()
          && left.stream().noneMatch(l -> on.test(l, r))) {
        rows.add(concat(nulls(join.getLeft()), r));
      }
    }
    return rows;
  }

  private static List<Object> nulls(RelNode side) {
    return Collections.nCopies(side.getRowType().getFieldCount(), null);
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private List<Object> values(List<? extends RexNode> nodes) {
    return nodes.stream().map(this::value).toList();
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
