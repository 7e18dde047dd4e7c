package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.IrAccess;

/**
 * Compares two graphs side by side, on a stack of its own. Nodes that it has found equal are
 * united, so it takes time about linear in the nodes that the graphs do not share.
 */
final class PairWalk<N> {
  private static final int OPEN = 1;

  private final IrAccess<N> ir;

  /** A union-find forest: the value of a node is its parent. */
  private final NodeTable<N, N> nodes = new NodeTable<>();

  /** For each open pair, its two entries and the number of children that are left to compare. */
  private final IntStack path = new IntStack();

  PairWalk(IrAccess<N> ir) {
    this.ir = IndexedChildren.of(ir);
  }

  boolean equal(N a, N b) {
    boolean equal = open(a, b);
    while (equal && !path.isEmpty()) {
      int child = path.pop() - 1;
      int second = path.get(path.size() - 1);
      int first = path.get(path.size() - 2);
      if (child < 0) {
        path.pop();
        path.pop();
        nodes.setTag(first, 0);
        unite(first, second);
      } else {
        path.push(child);
        int op = ir.op(nodes.key(first));
        equal = open(ir.child(op, nodes.key(first), child), ir.child(op, nodes.key(second), child));
      }
    }
    return equal;
  }

  /** Returns whether two nodes may be equal, and leaves their children to be compared. */
  private boolean open(N a, N b) {
    if (a == b) {
      return true;
    }
    int op = ir.op(a);
    if (op != ir.op(b) || !ir.sameAttributes(op, a, b)) {
      return false;
    }
    int children = ir.childCount(op, a);
    if (children == 0) {
      return true;
    }
    int first = entry(a);
    int second = entry(b);
    if (nodes.tag(first) == OPEN) {
      PostOrder.requireAcyclic(ir, a);
    }
    if (root(first) != root(second)) {
      nodes.setTag(first, OPEN);
      path.push(first);
      path.push(second);
      path.push(children);
    }
    return true;
  }

  private void unite(int first, int second) {
    int from = root(first);
    int to = root(second);
    if (from != to) {
      nodes.setValue(from, nodes.key(to));
    }
  }

  /** Halves the path that it follows. */
  private int root(int entry) {
    int at = entry;
    for (N parent = nodes.value(at); parent != null; parent = nodes.value(at)) {
      N grandparent = nodes.get(parent);
      N next = grandparent == null ? parent : grandparent;
      nodes.setValue(at, next);
      at = nodes.find(next);
    }
    return at;
  }

  private int entry(N node) {
    int entry = nodes.enter(node);
    return entry < 0 ? ~entry : entry;
  }
}
