package dev.regraft.examples.query.ir;

import static java.util.stream.Collectors.joining;

import dev.regraft.examples.query.ir.Expr.And;
import dev.regraft.examples.query.ir.Expr.Arithmetic;
import dev.regraft.examples.query.ir.Expr.Between;
import dev.regraft.examples.query.ir.Expr.Call;
import dev.regraft.examples.query.ir.Expr.Case;
import dev.regraft.examples.query.ir.Expr.Cast;
import dev.regraft.examples.query.ir.Expr.ColumnRef;
import dev.regraft.examples.query.ir.Expr.Compare;
import dev.regraft.examples.query.ir.Expr.Condition;
import dev.regraft.examples.query.ir.Expr.Extract;
import dev.regraft.examples.query.ir.Expr.IsNull;
import dev.regraft.examples.query.ir.Expr.Literal;
import dev.regraft.examples.query.ir.Expr.Not;
import dev.regraft.examples.query.ir.Expr.Or;
import dev.regraft.examples.query.ir.Plan.Filter;
import dev.regraft.examples.query.ir.Plan.Scan;
import dev.regraft.examples.query.ir.Plan.Select;
import dev.regraft.examples.query.ir.Plan.WithColumn;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes the IR in the syntax of queries, with every inner operator in parentheses. */
public final class Printer {
  private Printer() {}

  /** Writes one step, without those before it. */
  public static String step(Plan plan) {
    if (plan instanceof Filter step) {
      return "| filter " + print(step.predicate());
    } else if (plan instanceof Select step) {
      return "| select " + String.join(", ", step.columns());
    } else if (plan instanceof WithColumn step) {
      return "| withColumn " + step.name() + " = " + print(step.value());
    }
    return ((Scan) plan).table();
  }

  public static String print(Plan plan) {
    return plan.steps().stream().map(Printer::step).collect(joining("\n"));
  }

  public static String print(Expr expr) {
    // What is left to write: texts and expressions. Java's stack would do for shallow ones only.
    Deque<Object> pending = new ArrayDeque<>(parts(expr));
    StringBuilder text = new StringBuilder();
    while (!pending.isEmpty()) {
      Object next = pending.pop();
      if (next instanceof Expr inner) {
        List<Object> parts = new ArrayList<>(parts(inner));
        if (inner instanceof Condition || inner instanceof Arithmetic) {
          text.append('(');
          pending.push(")");
        }
        Collections.reverse(parts);
        parts.forEach(pending::push);
      } else {
        text.append(next instanceof Enum<?> word ? word.name().toLowerCase(Locale.ROOT) : next);
      }
    }
    return text.toString();
  }

  private static List<Object> parts(Expr expr) {
    if (expr instanceof ColumnRef e) {
      return List.of(e.name());
    } else if (expr instanceof Literal e) {
      return List.of(literal(e.value()));
    } else if (expr instanceof Compare e) {
      return List.of(e.left(), " " + e.op().symbol + " ", e.right());
    } else if (expr instanceof Arithmetic e) {
      return List.of(e.left(), " " + e.op().symbol + " ", e.right());
    } else if (expr instanceof And e) {
      return List.of(e.left(), " and ", e.right());
    } else if (expr instanceof Or e) {
      return List.of(e.left(), " or ", e.right());
    } else if (expr instanceof Not e) {
      return List.of("not ", e.operand());
    } else if (expr instanceof IsNull e) {
      return List.of(e.operand(), " is null");
    } else if (expr instanceof Between e) {
      return List.of(e.value(), " between ", e.low(), " and ", e.high());
    } else if (expr instanceof Case e) {
      return List.of(
          "case when ", e.condition(), " then ", e.then(), " else ", e.otherwise(), " end");
    } else if (expr instanceof Cast e) {
      return List.of("cast(", e.operand(), " as ", e.type(), ")");
    } else if (expr instanceof Extract e) {
      return List.of("extract(", e.part(), " from ", e.date(), ")");
    }
    Call call = (Call) expr;
    List<Expr> arguments = call.arguments();
    return arguments.size() == 1
        ? List.of(call.function(), "(", arguments.get(0), ")")
        : List.of(call.function(), "(", arguments.get(0), ", ", arguments.get(1), ")");
  }

  private static String literal(@Nullable Object value) {
    if (value instanceof String text) {
      return "'" + text.replace("'", "''") + "'";
    }
    return value instanceof LocalDate ? "date '" + value + "'" : String.valueOf(value);
  }
}
