package dev.regraft.engine.trace;

import dev.regraft.engine.IrType;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.internal.graph.NestedValues;
import dev.regraft.engine.internal.trace.DotText;
import dev.regraft.engine.internal.trace.EGraphDot;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes graphs in the DOT language of Graphviz. */
public final class Dot {
  private Dot() {}

  /** Returns a box for each distinct node, with arrows to its children. Any depth will do. */
  public static <N> String of(IrType<N> ir, N root) {
    StringBuilder dot = new StringBuilder("digraph {\n");
    dot.append("  ordering=out;\n");
    dot.append("  node [shape=box, style=rounded, fontname=Helvetica];\n");
    dot.append("  edge [fontname=Helvetica, fontsize=9];\n");
    IdentityHashMap<N, Integer> numbers = new IdentityHashMap<>();
    for (N node : ir.topologicalOrder(root)) {
      int number = numbers.size();
      numbers.put(node, number);
      dot.append("  n")
          .append(number)
          .append(" [" + DotText.label(ir.access(), node) + "]")
          .append(";\n");
      NestedValues.requireSameChildren(ir.access(), node);
      List<N> children = ir.children(node);
      List<String> edges = edgeNames(ir.access(), node);
      for (int i = 0; i < children.size(); i++) {
        dot.append("  n").append(number).append(" -> n").append(numbers.get(children.get(i)));
        dot.append(
            children.size() > 1 ? " [label=\"" + DotText.escape(edges.get(i)) + "\"];\n" : ";\n");
      }
    }
    return dot.append("}\n").toString();
  }

  /**
   * Returns the e-graph of a run: a frame for each class, and in it a box for each e-node, with
   * arrows to the classes of its children. The cheapest e-node of each class is bold.
   */
  public static String of(Saturation<?> run) {
    return EGraphDot.of(run);
  }

  private static <N> List<String> edgeNames(IrAccess<N> ir, N node) {
    int op = ir.op(node);
    List<Field> fields = ir.operations().get(op).fields();
    @Nullable Object[] values = ir.fields(op, node);
    List<String> names = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      Field field = fields.get(i);
      Object held = values[i] instanceof Optional<?> optional ? optional.orElse(null) : values[i];
      if (!field.holdsChildren() || held == null) {
        continue;
      }
      if (field.arity() == Field.Arity.LIST || field.arity() == Field.Arity.NESTED) {
        int count = NestedValues.nodesIn(ir, held).size();
        for (int index = 0; index < count; index++) {
          names.add(field.name() + "[" + index + "]");
        }
      } else {
        names.add(field.name());
      }
    }
    return names;
  }
}
