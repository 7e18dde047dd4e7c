package dev.regraft.examples.compiler.ir;

import static java.util.stream.Collectors.joining;

import dev.regraft.examples.compiler.ir.Expr.Alloc;
import dev.regraft.examples.compiler.ir.Expr.Binary;
import dev.regraft.examples.compiler.ir.Expr.Call;
import dev.regraft.examples.compiler.ir.Expr.Const;
import dev.regraft.examples.compiler.ir.Expr.If;
import dev.regraft.examples.compiler.ir.Expr.Let;
import dev.regraft.examples.compiler.ir.Expr.Load;
import dev.regraft.examples.compiler.ir.Expr.Store;
import dev.regraft.examples.compiler.ir.Expr.Var;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a function as text that parses again. Variables of one name become x, x'2, x'3. */
final class Printer {
  private static final int INDEXED = Integer.MAX_VALUE;

  private final Map<Var, String> names = new HashMap<>();
  private final Map<String, Integer> namesakes = new HashMap<>();

  private Printer() {}

  static String print(Function function) {
    Printer printer = new Printer();
    String head = "fn " + function.name() + printer.list(function.parameters(), "");
    return head + " " + printer.block(function.body(), "") + "\n";
  }

  private String block(Expr body, String indent) {
    String inner = indent + "  ";
    StringBuilder text = new StringBuilder("{\n");
    for (; body instanceof Let let; body = let.body()) {
      // A rule may come to use the value of any load, even of one that was a statement.
      boolean statement = let.variable().name().isEmpty() && !(let.value() instanceof Load);
      text.append(inner).append(statement ? "" : "let " + name(let.variable()) + " = ");
      text.append(text(let.value(), inner)).append(";\n");
    }
    return text + inner + text(body, inner) + "\n" + indent + "}";
  }

  private String text(Expr expr, String indent) {
    if (expr instanceof Const e) {
      return Long.toString(e.value());
    } else if (expr instanceof Var e) {
      return name(e);
    } else if (expr instanceof Alloc e) {
      return "alloc(" + e.size() + ")";
    } else if (expr instanceof Binary e) {
      String left = operand(e.left(), e.op().precedence, indent);
      return left + " " + e.op().symbol + " " + operand(e.right(), e.op().precedence + 1, indent);
    } else if (expr instanceof Load e) {
      return cell(e.address(), indent);
    } else if (expr instanceof Store e) {
      return cell(e.address(), indent) + " = " + text(e.value(), indent);
    } else if (expr instanceof Call e) {
      return e.function() + list(e.arguments(), indent);
    } else if (expr instanceof If e) {
      String head = "if " + text(e.test(), indent) + " " + block(e.then(), indent);
      return head + " else " + block(e.otherwise(), indent);
    }
    return block(expr, indent);
  }

  private String operand(Expr expr, int precedence, String indent) {
    boolean looser =
        expr instanceof Store
            || (expr instanceof Binary e && e.op().precedence < precedence)
            || (expr instanceof Const c && c.value() < 0 && precedence == INDEXED);
    return looser ? "(" + text(expr, indent) + ")" : text(expr, indent);
  }

  private String cell(Expr address, String indent) {
    return address instanceof Binary sum && sum.op() == Op.ADD
        ? operand(sum.left(), INDEXED, indent) + "[" + text(sum.right(), indent) + "]"
        : operand(address, INDEXED, indent) + "[0]";
  }

  private String list(List<? extends Expr> items, String indent) {
    return items.stream().map(item -> text(item, indent)).collect(joining(", ", "(", ")"));
  }

  private String name(Var variable) {
    return names.computeIfAbsent(variable, v -> unique(v.name().isEmpty() ? "t" : v.name()));
  }

  /** The source may itself have a variable called x'2. */
  private String unique(String name) {
    int number = namesakes.merge(name, 1, Integer::sum);
    return number == 1 ? name : unique(name + "'" + number);
  }
}
