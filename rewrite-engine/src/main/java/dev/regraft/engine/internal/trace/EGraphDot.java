package dev.regraft.engine.internal.trace;

import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.internal.egraph.Outcome;
import java.util.ArrayList;
import java.util.List;

/** Draws an e-graph. It is apart from {@code Dot}, so that drawing a term loads none of this. */
public final class EGraphDot {
  private EGraphDot() {}

  public static <N> String of(Saturation<N> run) {
    Outcome<N> outcome = Outcome.of(run);
    List<Outcome.ENode<N>> nodes = outcome.eNodes();
    List<List<Integer>> classes = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      if (nodes.get(node).eClass() == classes.size()) {
        classes.add(new ArrayList<>());
      }
      classes.get(nodes.get(node).eClass()).add(node);
    }
    StringBuilder dot = new StringBuilder("digraph {\n  compound=true;\n");
    dot.append("  node [shape=box, style=rounded, fontname=Helvetica];\n");
    dot.append("  edge [fontname=Helvetica, fontsize=9];\n");
    for (int eClass = 0; eClass < classes.size(); eClass++) {
      dot.append("  subgraph cluster").append(eClass).append(" {\n");
      dot.append(eClass == outcome.root() ? "    style=solid;\n" : "    style=dashed;\n");
      for (int node : classes.get(eClass)) {
        dot.append("    n").append(node).append(" [");
        dot.append(DotText.label(outcome.ir().access(), nodes.get(node).term()));
        dot.append(nodes.get(node).isCheapest() ? ", penwidth=2];\n" : "];\n");
      }
      dot.append("  }\n");
    }
    for (int node = 0; node < nodes.size(); node++) {
      List<Integer> children = nodes.get(node).children();
      for (int i = 0; i < children.size(); i++) {
        int child = children.get(i);
        // Graphviz cannot end an arrow at the frame in which it starts.
        boolean isOwnClass = child == nodes.get(node).eClass();
        dot.append("  n")
            .append(node)
            .append(" -> n")
            .append(isOwnClass ? node : classes.get(child).get(0));
        dot.append(" [taillabel=\"").append(children.size() > 1 ? i : "").append('"');
        dot.append(isOwnClass ? "];\n" : ", lhead=cluster" + child + "];\n");
      }
    }
    return dot.append("}\n").toString();
  }
}
