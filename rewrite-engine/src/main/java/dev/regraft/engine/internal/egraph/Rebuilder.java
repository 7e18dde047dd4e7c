package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.graph.IndexedChildren;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import java.util.List;

/** Gives nodes other children, through their constructors or factories, and tells what came out. */
final class Rebuilder<N> extends ChildMapper<N> {
  /** How a rebuilt node relates to the old one. */
  enum Kind {
    /** It has the same symbol, and the given children. */
    AS_GIVEN,
    /** It is a copy of an {@code @Identity} node, with the given children. */
    COPY,
    /** It is something else, which a factory or a constructor holds to be equal. */
    ALTERED
  }

  private final IrAccess<N> ir;
  private final Symbols<N> symbols;
  private List<N> children = List.of();
  private int next;

  Rebuilder(IrAccess<N> ir, Symbols<N> symbols) {
    this.ir = IndexedChildren.of(ir);
    this.symbols = symbols;
  }

  /** Returns the node itself if it has these children already. */
  N rebuild(int op, N node, List<N> given) {
    children = given;
    next = 0;
    return ir.mapChildren(op, node, this);
  }

  @Override
  public N map(N child) {
    return children.get(next++);
  }

  /** Tells what {@link #rebuild} has made. From here on a copy has the symbol of its original. */
  Kind classify(int op, N node, List<N> given, N rebuilt) {
    if (!holds(op, rebuilt, given)) {
      return Kind.ALTERED;
    } else if (ir.sameAttributes(op, node, rebuilt)) {
      return Kind.AS_GIVEN;
    }
    // An attribute that follows from the children comes out the same twice. An identity does not.
    N again = rebuild(op, node, given);
    if (ir.op(again) != op || ir.sameAttributes(op, again, rebuilt)) {
      return Kind.ALTERED;
    }
    symbols.addCopy(rebuilt, node);
    return Kind.COPY;
  }

  /** Returns whether a node has this operation and just these children. */
  boolean holds(int op, N node, List<N> given) {
    boolean same = ir.op(node) == op && ir.childCount(op, node) == given.size();
    for (int i = 0; same && i < given.size(); i++) {
      same = ir.child(op, node, i) == given.get(i);
    }
    return same;
  }
}
