package dev.regraft.engine.internal.chain;

import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.graph.IntStack;
import dev.regraft.engine.internal.graph.NodeTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a term out of a chain by rebuilding only the links above it. */
final class PathCopy {
  /** Longer paths are balanced, so that taking many terms out of one chain is not quadratic. */
  private static final int KEPT_IN_SHAPE = 16;

  private PathCopy() {}

  /** Returns the nodes from {@code tree} down to the leftmost {@code term}, or null. */
  static <N> @Nullable List<N> find(ChainView<N> chain, N tree, N term, Predicate<N> mayHold) {
    NodeTable<N, Void> tried = new NodeTable<>();
    List<N> path = new ArrayList<>();
    IntStack sides = new IntStack();
    N node = tree;
    while (true) {
      if (node == term) {
        path.add(node);
        return path;
      }
      if (chain.isLink(node) && mayHold.test(node) && tried.enter(node) >= 0) {
        path.add(node);
        sides.push(0);
        node = chain.left(node);
        continue;
      }
      while (!path.isEmpty() && sides.pop() == 1) {
        path.remove(path.size() - 1);
      }
      if (path.isEmpty()) {
        return null;
      }
      sides.push(1);
      node = chain.right(path.get(path.size() - 1));
    }
  }

  /** Returns the chain at the start of {@code path} less the term at its end, or null if empty. */
  static <N> @Nullable N withoutEnd(ChainView<N> chain, List<N> path) {
    boolean balanced = path.size() > KEPT_IN_SHAPE;
    Deque<N> siblings = new ArrayDeque<>();
    N rest = null;
    for (int i = path.size() - 2; i >= 0; i--) {
      N link = path.get(i);
      boolean wentLeft = chain.left(link) == path.get(i + 1);
      N sibling = wentLeft ? chain.right(link) : chain.left(link);
      if (balanced && wentLeft) {
        siblings.addLast(sibling);
      } else if (balanced) {
        siblings.addFirst(sibling);
      } else if (rest == null) {
        rest = sibling;
      } else {
        rest =
            GivenChildren.join(
                chain.ir(), link, wentLeft ? rest : sibling, wentLeft ? sibling : rest);
      }
    }
    return balanced ? balance(chain, new ArrayList<>(siblings)) : rest;
  }

  private static <N> N balance(ChainView<N> chain, List<N> parts) {
    int half = parts.size() / 2;
    return half == 0
        ? parts.get(0)
        : GivenChildren.join(
            chain.ir(),
            chain.top(),
            balance(chain, parts.subList(0, half)),
            balance(chain, parts.subList(half, parts.size())));
  }
}
