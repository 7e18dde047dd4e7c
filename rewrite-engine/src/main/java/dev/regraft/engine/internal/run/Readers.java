package dev.regraft.engine.internal.run;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins lists of the nodes at which rules have read the context. A parser makes a new leaf for each
 * use of a variable, so one leaf stands for all that no rule can tell from it.
 */
record Readers<N>(RunOptions<N> options, IrAccess<N> ir) {
  /** With more readers than this, a node is visited again in place of them. */
  static final int MOST = 32;

  /** Lists are shared between nodes, so the first is copied only to add to it. */
  List<N> union(List<N> first, List<N> second) {
    if (first.isEmpty() || first == second) {
      return second;
    }
    List<N> union = first;
    for (N reader : second) {
      if (!standsFor(first, reader)) {
        union = union == first ? new ArrayList<>(first) : union;
        union.add(reader);
      }
    }
    return union;
  }

  private boolean standsFor(List<N> readers, N node) {
    int op = ir.op(node);
    boolean isLeaf = options.schema.isLeaf(op);
    for (N reader : readers) {
      if (reader == node || (isLeaf && ir.op(reader) == op && areAlike(op, reader, node))) {
        return true;
      }
    }
    return false;
  }

  private boolean areAlike(int op, N a, N b) {
    return ir.sameAttributes(op, a, b)
        && (options.pm == null || options.pm.seesOnlyAttributesOf(op))
        && (options.bpm == null || options.bpm.seesOnlyAttributesOf(op))
        && haveSameValues(op, a, b);
  }

  /** A context may look a symbol up by its identity, so it is not enough that two are equal. */
  private boolean haveSameValues(int op, N a, N b) {
    List<Field> fields = ir.operations().get(op).fields();
    @Nullable Object[] ofA = ir.fields(op, a);
    @Nullable Object[] ofB = ir.fields(op, b);
    for (int i = 0; i < ofA.length; i++) {
      if (fields.get(i).role() != Field.Role.METADATA && !CycleSearch.isSame(ofA[i], ofB[i])) {
        return false;
      }
    }
    return true;
  }
}
