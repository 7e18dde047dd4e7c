package dev.regraft.symbolic.kernel;

import dev.regraft.symbolic.AxisKind;
import dev.regraft.symbolic.Buffer;
import dev.regraft.symbolic.End;
import dev.regraft.symbolic.Kernel;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.Store;
import dev.regraft.symbolic.StoreGated;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.kernel.Expressions.Text;
import dev.regraft.symbolic.syntax.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a kernel as loops. Expressions are those of the text form. */
public final class KernelPrinter {
  /** A longer expression gets a name. */
  private static final int MAX_INLINE = 60;

  private final Expressions expressions = new ExpressionsImpl();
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
      Text start = Expressions.literal(reduce.op().identity(node.dtype()), node.dtype());
      start = node.dtype().isVector() ? Expressions.vector(List.of(start)) : start;
      line(step.depth, total + " = " + start.text());
      step.loops.forEach(this::write);
      String value = operands(step).get(0).text();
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
      List<Text> x = operands(step);
      String gate = node instanceof Store ? "" : "if " + x.get(3).text() + ": ";
      line(step.depth, gate + Expressions.access(x).text() + " = " + x.get(2).text());
    } else {
      Text text = expressions.text(node, operands(step));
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
    line(counter.depth, "for " + name + " < " + operands(counter).get(0).at(Token.PREFIX) + ":");
    loop.body().forEach(this::write);
  }

  private List<Text> operands(Step step) {
    return step.operands.stream()
        .map(x -> texts.getOrDefault(x, Expressions.atom("void")))
        .toList();
  }

  private String name(Step step, String prefix) {
    String name;
    do {
      name = prefix + (numbers.merge(prefix, 1, Integer::sum) - 1);
    } while (taken.contains(name));
    texts.put(step, Expressions.atom(name));
    return name;
  }

  private void line(int depth, String text) {
    out.append("  ".repeat(depth + 1)).append(text).append('\n');
  }
}
