package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.graph.IndexedChildren;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks among open firings for two of one rule at equal nodes, within a budget of comparisons. */
final class CycleSearch<N> {
  private final IrAccess<N> ir;
  private final List<OpenFiring<N>> path;
  private final boolean proof;
  private final Deque<N> pending = new ArrayDeque<>();
  private long nodesLeft;

  /**
   * Prepares a search.
   *
   * @param proof whether nothing that rules can read may differ: no state, and no metadata
   */
  CycleSearch(IrAccess<N> ir, List<OpenFiring<N>> path, boolean proof) {
    this.ir = IndexedChildren.of(ir);
    this.path = path;
    this.proof = proof;
  }

  /** Returns the first round of a cycle, or an empty list. */
  List<OpenFiring<N>> find(int budget) {
    // The path may start before the cycle, and end in work that the cycle merely waits for.
    for (int anchor : new int[] {0, path.size() / 2}) {
      nodesLeft = (long) budget + path.size();
      for (int other = anchor + 1; other < path.size() && nodesLeft > 0; other++) {
        if (repeats(anchor, other)) {
          return firstRound(anchor, other - anchor, budget);
        }
      }
    }
    return List.of();
  }

  private List<OpenFiring<N>> firstRound(int known, int length, int budget) {
    nodesLeft = (long) budget + path.size();
    int first = 0;
    while (first < known && !repeats(first, first + length)) {
      first++;
    }
    return path.subList(first, first + length);
  }

  private boolean repeats(int first, int second) {
    OpenFiring<N> a = path.get(first);
    OpenFiring<N> b = path.get(second);
    return a.rule == b.rule
        && (a.matched == null) == (b.matched == null)
        && (!proof || a.state == b.state)
        && areEqual(a.cause(), b.cause());
  }

  /** Returns false also when the budget runs out. */
  private boolean areEqual(N first, N second) {
    pending.clear();
    pending.push(first);
    pending.push(second);
    while (!pending.isEmpty()) {
      N b = pending.pop();
      N a = pending.pop();
      if (a == b) {
        continue;
      }
      int op = ir.op(a);
      if (--nodesLeft < 0
          || op != ir.op(b)
          || !ir.sameAttributes(op, a, b)
          || (proof && !haveSameMetadata(op, a, b))) {
        return false;
      }
      for (int i = ir.childCount(op, a) - 1; i >= 0; i--) {
        N childOfA = ir.child(op, a, i);
        N childOfB = ir.child(op, b, i);
        // Rules that count a tower down give this case, which would use up any budget.
        if (childOfA == b || childOfB == a) {
          return false;
        }
        pending.push(childOfA);
        pending.push(childOfB);
      }
    }
    return true;
  }

  private boolean haveSameMetadata(int op, N a, N b) {
    List<Field> fields = ir.operations().get(op).fields();
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).role() == Field.Role.METADATA
          && !isSame(ir.fields(op, a)[i], ir.fields(op, b)[i])) {
        return false;
      }
    }
    return true;
  }

  /** Metadata may hold nodes, whose own equals must not be called, so only plain values are. */
  static boolean isSame(@Nullable Object a, @Nullable Object b) {
    boolean isPlain =
        a instanceof Number
            || a instanceof String
            || a instanceof Boolean
            || a instanceof Character;
    return a == b || (isPlain && Objects.equals(a, b));
  }
}
