package dev.regraft.engine.internal.graph;

import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/**
 * Walks a graph, children first and left to right, on a stack of its own. Each walk throws a {@link
 * RewriteLoopException} without rules if it meets a cycle.
 */
public final class PostOrder {
  // The tags of the nodes that are not done. Those that are done have a positive one.
  private static final int UNVISITED = 0;
  private static final int OPEN = -1;

  private static final int NODES_SHOWN = 10;
  private static final int CHARACTERS_SHOWN = 120;

  private PostOrder() {}

  /** Returns the distinct nodes of a graph, each after its children. */
  public static <N> List<N> of(IrAccess<N> ir, N root) {
    return ofAll(ir, Collections.singletonList(root));
  }

  /** Like {@link #of}, for the graphs below several roots. */
  public static <N> List<N> ofAll(IrAccess<N> ir, List<N> roots) {
    NodeTable<N, Void> seen = new NodeTable<>();
    List<N> order = new ArrayList<>();
    for (N root : roots) {
      walk(
          ir,
          root,
          seen,
          node -> false,
          entry -> {
            order.add(seen.key(entry));
            return 1;
          });
    }
    return order;
  }

  /** Refuses a graph that has a cycle. */
  public static <N> void requireAcyclic(IrAccess<N> ir, N root) {
    requireAcyclic(ir, root, node -> false);
  }

  /** Refuses a graph that has a cycle, without looking below the nodes that pass {@code gate}. */
  public static <N> void requireAcyclic(IrAccess<N> ir, N root, Predicate<? super N> gate) {
    walk(ir, root, new NodeTable<>(), gate, entry -> 1);
  }

  /**
   * Visits each node that has no tag in {@code seen} yet.
   *
   * @param gate is asked once about each node, and hides the children of those that pass
   * @param done gets a node's entry once its children are done, and gives it a positive tag
   */
  public static <N> void walk(
      IrAccess<N> access,
      N root,
      NodeTable<N, ?> seen,
      Predicate<? super N> gate,
      IntUnaryOperator done) {
    int entry = entryOf(seen, root);
    if (seen.tag(entry) != UNVISITED) {
      return;
    }
    IrAccess<N> ir = IndexedChildren.of(access);
    IntStack parents = new IntStack();
    int next = 0;
    try {
      while (true) {
        N node = seen.key(entry);
        int op = ir.op(node);
        if ((next == 0 && gate.test(node)) || next == ir.childCount(op, node)) {
          seen.setTag(entry, done.applyAsInt(entry));
          if (parents.isEmpty()) {
            return;
          }
          next = parents.pop();
          entry = parents.pop();
          continue;
        }
        seen.setTag(entry, OPEN);
        int child = entryOf(seen, ir.child(op, node, next++));
        if (seen.tag(child) == OPEN) {
          throw cycle(ir, seen, parents, entry, child);
        } else if (seen.tag(child) == UNVISITED) {
          parents.push(entry);
          parents.push(next);
          entry = child;
          next = 0;
        }
      }
    } catch (RuntimeException e) {
      // The table may outlive the failure, and a later walk must not take these for a cycle.
      for (int each = 0; each < seen.size(); each++) {
        seen.setTag(each, Math.max(UNVISITED, seen.tag(each)));
      }
      throw e;
    }
  }

  private static <N> int entryOf(NodeTable<N, ?> seen, N node) {
    int entry = seen.enter(node);
    return entry < 0 ? ~entry : entry;
  }

  /** Reports the open nodes from {@code first} down to {@code last}, which has it as a child. */
  private static <N> RewriteLoopException cycle(
      IrAccess<N> ir, NodeTable<N, ?> seen, IntStack parents, int last, int first) {
    List<N> nodes = new ArrayList<>(List.of(seen.key(last)));
    for (int entry = last; entry != first; ) {
      parents.pop();
      entry = parents.pop();
      nodes.add(seen.key(entry));
    }
    Collections.reverse(nodes);
    StringBuilder message = new StringBuilder("the graph has a cycle:");
    for (N node : nodes.subList(0, Math.min(nodes.size(), NODES_SHOWN))) {
      message.append("\n  ").append(Printer.printInFull(ir, node, CHARACTERS_SHOWN));
      message.append("\n    has the child");
    }
    if (nodes.size() > NODES_SHOWN) {
      message.append("\n  ... ").append(nodes.size() - NODES_SHOWN).append(" more nodes, and then");
    }
    message.append("\n  ").append(Printer.printInFull(ir, nodes.get(0), CHARACTERS_SHOWN));
    message.append(" again\nNo node may be its own descendant. Refer back by a name or a number.");
    return new RewriteLoopException(message.toString(), List.of(), nodes);
  }
}
