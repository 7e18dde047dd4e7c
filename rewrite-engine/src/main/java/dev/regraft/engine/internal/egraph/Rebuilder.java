package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.graph.IndexedChildren;
import dev.regraft.engine.spi.IrAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives nodes other children, through their constructors or factories, and tells what came out. */
final class Rebuilder<N> {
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

  Rebuilder(IrAccess<N> ir, Symbols<N> symbols) {
    this.ir = IndexedChildren.of(ir);
    this.symbols = symbols;
  }

  /**
   * Returns the node itself if it has these children already, and null if it cannot have them. The
   * e-graph tries children that no rule has asked for, so a refusal is nobody's fault.
   */
  @Nullable N rebuild(N node, List<N> given) {
    try {
      return GivenChildren.rebuild(ir, node, given);
    } catch (RuntimeException | AssertionError refused) {
      return null;
    }
  }

  /** Tells what {@link #rebuild} has made. From here on a copy has the symbol of its original. */
  Kind classify(int op, N node, List<N> given, N rebuilt) {
    if (!holds(op, rebuilt, given)) {
      return Kind.ALTERED;
    } else if (ir.sameAttributes(op, node, rebuilt)) {
      return Kind.AS_GIVEN;
    }
    // An attribute that follows from the children comes out the same twice. An identity does not.
    N again = rebuild(node, given);
    if (again == null || ir.op(again) != op || ir.sameAttributes(op, again, rebuilt)) {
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
