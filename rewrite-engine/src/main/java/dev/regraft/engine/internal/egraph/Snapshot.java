package dev.regraft.engine.internal.egraph;

import org.jspecify.annotations.Nullable;

/**
 * The e-graph as it was when an iteration began. Rules match here and add to the e-graph at once,
 * which has the effect of finding all matches before applying any.
 *
 * <p>E-nodes have positions, sorted by class, then by operation, and then from old to new. Classes
 * are numbered from zero without gaps.
 */
final class Snapshot {
  // By position.
  final int[] nodes;
  final int[] ops;
  final int[] symbols;
  final int[] stamps;
  final int[] classes;

  /** Where the children of each position begin in {@link #children}, and then where all end. */
  final int[] firstChild;

  final int[] children;

  /** The number that each class has in the e-graph. */
  final int[] classIds;

  /** The first position of each class, and then the number of positions. */
  final int[] classStart;

  /**
   * The positions, sorted by operation and then by class. The matches of one class look up much the
   * same e-nodes, which are then still in the cache.
   */
  final int[] byOp;

  final int[] opStart;

  /** The e-graph's {@link EGraph#changes} at the time. */
  final long changes;

  /** The live e-nodes, from old to new. */
  private final int[] byAge;

  /** The class of each e-node, also of a dead one. */
  private final int[] classOfNode;

  /** Copies the e-graph, given what {@link #byAge} has returned, and advances its time. */
  Snapshot(EGraph<?> graph, int opCount, int[] byAge) {
    this.byAge = byAge;
    changes = graph.changes();
    graph.tick();
    int count = byAge.length;
    classIds = new int[graph.classes()];
    classOfNode = numberClasses(graph, classIds);

    opStart = new int[opCount + 1];
    classStart = new int[classIds.length + 1];
    int edges = 0;
    for (int node : byAge) {
      opStart[graph.symbols.op(graph.symbol(node))]++;
      classStart[classOfNode[node]]++;
      edges += graph.symbols.arity(graph.symbol(node));
    }
    accumulate(opStart);
    accumulate(classStart);

    // Two stable counting sorts. Each fills its ranges from the end, and so leaves their starts.
    byOp = new int[count];
    for (int i = count - 1; i >= 0; i--) {
      byOp[--opStart[graph.symbols.op(graph.symbol(byAge[i]))]] = byAge[i];
    }
    nodes = new int[count];
    for (int i = count - 1; i >= 0; i--) {
      nodes[--classStart[classOfNode[byOp[i]]]] = byOp[i];
    }

    ops = new int[count];
    symbols = new int[count];
    stamps = new int[count];
    classes = new int[count];
    firstChild = new int[count + 1];
    children = new int[edges];
    int[] next = opStart.clone();
    for (int position = 0; position < count; position++) {
      copy(graph, position);
      byOp[next[ops[position]]++] = position;
    }
  }

  private void copy(EGraph<?> graph, int position) {
    int node = nodes[position];
    int symbol = graph.symbol(node);
    int arity = graph.symbols.arity(symbol);
    symbols[position] = symbol;
    ops[position] = graph.symbols.op(symbol);
    stamps[position] = graph.stamp(node);
    classes[position] = classOfNode[node];
    for (int i = 0; i < arity; i++) {
      children[firstChild[position] + i] = classOfNode[graph.child(node, i)];
    }
    firstChild[position + 1] = firstChild[position] + arity;
  }

  /**
   * Returns the live e-nodes, from old to new. One that has come into another class is new too,
   * since more parents can reach it.
   */
  static int[] byAge(EGraph<?> graph, @Nullable Snapshot previous) {
    int[] order = new int[graph.nodes()];
    int count = 0;
    if (previous != null) {
      for (int node : previous.byAge) {
        if (!graph.isLive(node) || graph.find(node) != previous.classIds[previous.classOf(node)]) {
          graph.touch(node);
        } else if (graph.stamp(node) < graph.time()) {
          order[count++] = node;
        }
      }
    }
    for (int node = 0; node < graph.added(); node++) {
      boolean hasChanged = graph.stamp(node) == graph.time();
      if (hasChanged && graph.isLive(node)) {
        order[count++] = node;
      } else if (hasChanged) {
        // No snapshot shows a dead e-node from here on, so its real node can go.
        graph.setTerm(node, null);
      }
    }
    return order;
  }

  /**
   * Classes of small terms come first, and so get their results first. A part of a larger result is
   * then often found in its class, where it would otherwise be added to a new one and merged later.
   */
  private static int[] numberClasses(EGraph<?> graph, int[] ids) {
    int[] numbers = new int[graph.added()];
    int[] next = new int[EGraph.LARGE + 2];
    for (int node = 0; node < numbers.length; node++) {
      if (graph.find(node) == node) {
        next[graph.termSize(node) + 1]++;
      }
    }
    accumulate(next);
    for (int node = 0; node < numbers.length; node++) {
      if (graph.find(node) == node) {
        numbers[node] = next[graph.termSize(node)]++;
        ids[numbers[node]] = node;
      }
    }
    for (int node = 0; node < numbers.length; node++) {
      numbers[node] = numbers[graph.find(node)];
    }
    return numbers;
  }

  /** Turns counts into the ends of ranges. */
  static void accumulate(int[] counts) {
    for (int i = 1; i < counts.length; i++) {
      counts[i] += counts[i - 1];
    }
  }

  int size() {
    return nodes.length;
  }

  int classOf(int node) {
    return classOfNode[node];
  }

  int arity(int position) {
    return firstChild[position + 1] - firstChild[position];
  }

  int child(int position, int index) {
    return children[firstChild[position] + index];
  }

  /** Returns the first position of a class whose operation is not less than {@code op}. */
  int lowerBound(int eClass, int op) {
    int low = classStart[eClass];
    int high = classStart[eClass + 1];
    if (ops[high - 1] < op) {
      return high;
    }
    while (ops[low] < op) {
      int middle = (low + high) >>> 1;
      if (ops[middle] < op) {
        low = middle + 1;
      } else {
        high = middle;
        low++;
      }
    }
    return low;
  }
}
