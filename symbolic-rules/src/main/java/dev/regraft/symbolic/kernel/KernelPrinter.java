package dev.regraft.symbolic.kernel;

import dev.regraft.symbolic.AxisKind;
import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BitCast;
import dev.regraft.symbolic.Buffer;
import dev.regraft.symbolic.Cast;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.End;
import dev.regraft.symbolic.Gep;
import dev.regraft.symbolic.Kernel;
import dev.regraft.symbolic.Load;
import dev.regraft.symbolic.LoadGated;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.Store;
import dev.regraft.symbolic.StoreGated;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.UnaryOp;
import dev.regraft.symbolic.VConst;
import dev.regraft.symbolic.Vectorize;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a kernel as loops. Expressions are those of the text form. */
public final class KernelPrinter {
  /** A longer expression gets a name. */
  private static final int MAX_INLINE = 60;

  private static final int CHOICE = 0;
  private static final int PREFIX = 11;
  private static final int ATOM = 12;

  /** An expression or an operator, and how tightly it binds. */
  private record Text(String text, int precedence) {}

  private final StringBuilder out = new StringBuilder();
  private final IdentityHashMap<Step, Text> texts = new IdentityHashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> numbers = new HashMap<>();

  private KernelPrinter() {}

  /** The statements of the kernel, indented by one level. */
  public static String print(Kernel kernel) {
    KernelPrinter printer = new KernelPrinter();
    for (UOp input : kernel.inputs()) {
      if (input instanceof Buffer buffer) {
        printer.taken.add(buffer.name());
      }
    }
    Schedule.of(kernel).forEach(printer::write);
    return printer.out.toString();
  }

  private void write(Step step) {
    UOp node = step.node;
    if (node instanceof Reduce reduce) {
      String total = name(step, "acc");
      String start = literal(reduce.op().identity(node.dtype()), node.dtype());
      line(step.depth, total + " = " + (node.dtype().isVector() ? vector(List.of(start)) : start));
      step.loops.forEach(this::write);
      String value = operand(step, 0, CHOICE);
      line(
          step.depth + step.loops.size(),
          switch (reduce.op()) {
            case ADD -> total + " += " + value;
            case MUL -> total + " *= " + value;
            case MAX -> total + " = max(" + total + ", " + value + ")";
          });
    } else if (node instanceof End || node instanceof Sink) {
      step.loops.forEach(this::write);
    } else if (node instanceof Store || node instanceof StoreGated) {
      String gate = node instanceof Store ? "" : "if " + operand(step, 3, CHOICE) + ": ";
      line(step.depth, gate + access(step) + " = " + operand(step, 2, CHOICE));
    } else {
      Text text = expression(step);
      texts.put(step, text);
      boolean shared = step.uses > 1 || step.usedInDeeperLoop;
      if (!step.operands.isEmpty() && (shared || text.text().length() > MAX_INLINE)) {
        line(step.depth, name(step, "t") + " = " + text.text());
      }
    }
  }

  private void write(Step.Loop loop) {
    Step counter = loop.counter();
    String name = name(counter, ((Range) counter.node).kind() == AxisKind.REDUCE ? "r" : "i");
    line(counter.depth, "for " + name + " < " + operand(counter, 0, PREFIX) + ":");
    loop.body().forEach(this::write);
  }

  private Text expression(Step step) {
    UOp node = step.node;
    Text infix = node instanceof Binary b ? infix(b) : null;
    if (infix != null) {
      int level = infix.precedence();
      return new Text(operand(step, 0, level) + infix.text() + operand(step, 1, level + 1), level);
    } else if (node instanceof Ternary t && t.op() == TernaryOp.WHERE) {
      String then = operand(step, 0, CHOICE + 1) + " ? " + operand(step, 1, CHOICE + 1);
      return new Text(then + " : " + operand(step, 2, CHOICE), CHOICE);
    } else if (node instanceof LoadGated) {
      String zero = node.dtype().isBool() ? "false" : "0";
      return new Text(operand(step, 2, CHOICE + 1) + " ? " + access(step) + " : " + zero, CHOICE);
    } else if (node instanceof Unary u && (u.op() == UnaryOp.NEG || u.dtype().isBool())) {
      return new Text((u.op() == UnaryOp.NEG ? "-" : "!") + operand(step, 0, ATOM), PREFIX);
    }
    return node instanceof Const c
        ? new Text(literal(c.value(), c.dtype()), PREFIX)
        : new Text(atom(step), ATOM);
  }

  private String atom(Step step) {
    UOp node = step.node;
    List<String> operands =
        IntStream.range(0, step.operands.size()).mapToObj(i -> operand(step, i, CHOICE)).toList();
    if (node instanceof Buffer buffer) {
      return buffer.name();
    } else if (node instanceof Load) {
      return access(step);
    } else if (node instanceof VConst vector) {
      return vector(vector.values().stream().map(value -> literal(value, node.dtype())).toList());
    } else if (node instanceof Vectorize) {
      return vector(operands);
    } else if (node instanceof Gep gep) {
      return operand(step, 0, ATOM) + gep.lanes();
    }
    String element = node.dtype().element().toString();
    String function =
        node instanceof Cast
            ? element
            : node instanceof BitCast
                ? "bitcast_" + element
                : UOpIr.INSTANCE.operationName(node).toLowerCase(Locale.ROOT);
    return function + "(" + String.join(", ", operands) + ")";
  }

  private static String vector(List<String> lanes) {
    return Set.copyOf(lanes).size() == 1
        ? "{" + lanes.get(0) + ", ..}"
        : "{" + String.join(", ", lanes) + "}";
  }

  private static String literal(ConstValue value, DType dtype) {
    return value.isFloat() && dtype.bits() == 32
        ? Float.toString((float) value.asDouble())
        : value.toString();
  }

  private static @Nullable Text infix(Binary node) {
    return switch (node.op()) {
      case OR -> node.dtype().isBool() ? new Text(" || ", 1) : new Text(" | ", 3);
      case AND -> node.dtype().isBool() ? new Text(" && ", 2) : new Text(" & ", 5);
      case XOR -> new Text(" ^ ", 4);
      case EQ -> new Text(" == ", 6);
      case NE -> new Text(" != ", 6);
      case LT -> new Text(" < ", 7);
      case LE -> new Text(" <= ", 7);
      case GT -> new Text(" > ", 7);
      case GE -> new Text(" >= ", 7);
      case SHL -> new Text(" << ", 8);
      case SHR -> new Text(" >> ", 8);
      case ADD -> new Text(" + ", 9);
      case SUB -> new Text(" - ", 9);
      case MUL -> new Text("*", 10);
      case IDIV, FDIV -> new Text("/", 10);
      case MOD -> new Text("%", 10);
      case MAX, MIN, POW, THREEFRY -> null;
    };
  }

  private String access(Step step) {
    return operand(step, 0, ATOM) + "[" + operand(step, 1, CHOICE) + "]";
  }

  private String operand(Step step, int index, int lowest) {
    Text text = texts.getOrDefault(step.operands.get(index), new Text("void", ATOM));
    return text.precedence() < lowest ? "(" + text.text() + ")" : text.text();
  }

  private String name(Step step, String prefix) {
    String name;
    do {
      name = prefix + (numbers.merge(prefix, 1, Integer::sum) - 1);
    } while (taken.contains(name));
    texts.put(step, new Text(name, ATOM));
    return name;
  }

  private void line(int depth, String text) {
    out.append("  ".repeat(depth + 1)).append(text).append('\n');
  }
}
