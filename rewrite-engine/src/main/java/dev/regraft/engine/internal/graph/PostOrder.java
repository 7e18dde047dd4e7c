package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Walks a graph, children first and left to right, on a stack of its own. */
public final class PostOrder {
  private PostOrder() {}

  /** Adds each node that {@code seen} lacks, and passes its entry on once its children are done. */
  public static <N> void walk(IrAccess<N> ir, N root, NodeTable<N, ?> seen, IntConsumer done) {
    int entry = seen.enter(root);
    if (entry < 0) {
      return;
    }
    IntStack parents = new IntStack();
    int next = 0;
    while (true) {
      N node = seen.key(entry);
      int op = ir.op(node);
      if (next < ir.childCount(op, node)) {
        int child = seen.enter(ir.child(op, node, next++));
        if (child >= 0) {
          parents.push(entry);
          parents.push(next);
          entry = child;
          next = 0;
        }
      } else {
        done.accept(entry);
        if (parents.isEmpty()) {
          return;
        }
        next = parents.pop();
        entry = parents.pop();
      }
    }
  }

  /** Returns the distinct nodes of a graph, each after its children. */
  public static <N> List<N> of(IrAccess<N> ir, N root) {
    NodeTable<N, Void> seen = new NodeTable<>();
    List<N> order = new ArrayList<>();
    walk(ir, root, seen, entry -> order.add(seen.key(entry)));
    return order;
  }
}
