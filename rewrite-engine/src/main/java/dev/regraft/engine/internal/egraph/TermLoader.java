package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.graph.IndexedChildren;
import dev.regraft.engine.internal.graph.NestedValues;
import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.spi.IrAccess;
import java.util.function.ToIntFunction;

/** Adds real terms to an e-graph. It remembers the e-node of each object that it has seen. */
final class TermLoader<N> {
  private static final int[] NO_CHILDREN = {};
  private static final int MOST_UNHASHED = 12;

  private final IrAccess<N> ir;
  private final EGraph<N> graph;
  private final Budget budget;

  /** Tags each object with its e-node plus one. */
  private final NodeTable<N, Void> seen = new NodeTable<>();

  private int unhashedLeft;

  TermLoader(IrAccess<N> ir, EGraph<N> graph, Budget budget) {
    this.ir = IndexedChildren.of(ir);
    this.graph = graph;
    this.budget = budget;
  }

  /** Returns the e-node of a term, which may have died since it was first seen. */
  int add(N term) {
    PostOrder.walk(
        ir, term, seen, node -> false, entry -> addOverKnownChildren(seen.key(entry)) + 1);
    return nodeOf(seen.find(term));
  }

  /**
   * Like {@link #add}, for the result of a rule. Most are a few new nodes over parts of the matched
   * term, and the first identity hash of a node costs more than adding it.
   *
   * @param known gives an e-node for each of those parts, and otherwise {@link EGraph#NONE}
   */
  int addResult(N term, ToIntFunction<N> known) {
    unhashedLeft = MOST_UNHASHED;
    return addUnhashed(term, known);
  }

  private int addUnhashed(N term, ToIntFunction<N> known) {
    int node = known.applyAsInt(term);
    if (node != EGraph.NONE) {
      return node;
    } else if (--unhashedLeft < 0) {
      return add(term);
    }
    int symbol = graph.symbols.of(term);
    int[] children = new int[graph.symbols.arity(symbol)];
    for (int i = 0; i < children.length; i++) {
      children[i] = graph.find(addUnhashed(ir.child(graph.symbols.op(symbol), term, i), known));
    }
    return addNode(symbol, children, term);
  }

  private int addOverKnownChildren(N term) {
    int symbol = graph.symbols.of(term);
    int op = graph.symbols.op(symbol);
    int arity = graph.symbols.arity(symbol);
    int[] children = arity == 0 ? NO_CHILDREN : new int[arity];
    for (int i = 0; i < arity; i++) {
      int entry = seen.find(ir.child(op, term, i));
      if (entry < 0) {
        NestedValues.requireSameChildren(ir, term);
      }
      children[i] = graph.find(nodeOf(entry));
    }
    return addNode(symbol, children, term);
  }

  /** Returns the e-node with a symbol and classes. If it is new, it gets this term. */
  int addNode(int symbol, int[] children, N term) {
    budget.spend(8 + children.length);
    int node = graph.lookUp(symbol, children, children.length);
    if (node != EGraph.NONE) {
      return node;
    }
    budget.requireRoomForNode();
    return graph.add(symbol, children, children.length, term);
  }

  IrAccess<N> ir() {
    return ir;
  }

  /** Returns how many objects it has seen. They have entries from zero up, from left to right. */
  int size() {
    return seen.size();
  }

  int entryOf(N term) {
    return seen.find(term);
  }

  N termOf(int entry) {
    return seen.key(entry);
  }

  int nodeOf(int entry) {
    return seen.tag(entry) - 1;
  }
}
