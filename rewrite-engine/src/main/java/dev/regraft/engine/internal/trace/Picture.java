package dev.regraft.engine.internal.trace;

import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The top of a graph, found breadth first, in time bounded by the number of boxes. A leaf gets a
 * box for each use, since arrows across the whole drawing to one variable hide the rest.
 */
public final class Picture<N> {
  /**
   * One box.
   *
   * @param original what its parent holds, which {@code node} has replaced
   * @param children the boxes of those children that are drawn
   */
  public record Box<N>(N node, N original, List<Integer> children, int childCount) {}

  public final List<Box<N>> boxes = new ArrayList<>();
  private final IdentityHashMap<N, Integer> numbers = new IdentityHashMap<>();
  private boolean complete = true;

  /** Draws up to {@code limit} boxes, each for what {@code current} gives for a node. */
  Picture(IrAccess<N> ir, N root, UnaryOperator<N> current, int limit) {
    add(ir, current.apply(root), root);
    for (int next = 0; next < boxes.size(); next++) {
      Box<N> box = boxes.get(next);
      int op = ir.op(box.node);
      if (box.childCount > limit - boxes.size()) {
        complete = false;
      }
      for (int i = 0; i < box.childCount && boxes.size() < limit; i++) {
        N original = ir.child(op, box.node, i);
        N child = current.apply(original);
        Integer known = numbers.get(child);
        box.children.add(
            known == null || boxes.get(known).childCount == 0 ? add(ir, child, original) : known);
      }
    }
  }

  private int add(IrAccess<N> ir, N node, N original) {
    numbers.put(node, boxes.size());
    boxes.add(new Box<>(node, original, new ArrayList<>(), ir.childCount(ir.op(node), node)));
    return boxes.size() - 1;
  }

  public boolean shows(N node) {
    return numbers.containsKey(node);
  }

  boolean isComplete() {
    return complete;
  }

  /**
   * Returns whether the boxes form a cycle, as they do when a result holds the node that it
   * replaces.
   */
  boolean hasCycle() {
    int[] parents = new int[boxes.size()];
    boxes.forEach(box -> box.children.forEach(child -> parents[child]++));
    List<Integer> sorted = new ArrayList<>(parents[0] == 0 ? List.of(0) : List.of());
    for (int next = 0; next < sorted.size(); next++) {
      for (int child : boxes.get(sorted.get(next)).children) {
        if (--parents[child] == 0) {
          sorted.add(child);
        }
      }
    }
    return sorted.size() < boxes.size();
  }
}
