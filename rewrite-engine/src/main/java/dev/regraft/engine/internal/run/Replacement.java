package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.run.ChangedChildren.Change;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer of a new node of a result, linked to the earlier ones within that result. */
final class Replacement<N> extends ChildMapper<N> {
  /** The rule that is to be named for the answer. */
  final int rule;

  private final N original;
  private final N answer;
  private final @Nullable Replacement<N> earlier;
  private boolean rebuiltAsGiven;

  private Replacement(N original, N answer, int rule, @Nullable Replacement<N> earlier) {
    this.original = original;
    this.answer = answer;
    this.rule = rule;
    this.earlier = earlier;
  }

  /** Returns the replacements with one more, unless the answer is the node itself. */
  static <N> @Nullable Replacement<N> add(
      @Nullable Replacement<N> earlier, N original, N answer, int rule) {
    return answer == original ? earlier : new Replacement<>(original, answer, rule, earlier);
  }

  /** Returns the node with the answers of its children, or itself if none has changed. */
  N rebuild(IrAccess<N> ir, int op, N node) {
    rebuiltAsGiven = false;
    return ir.mapChildren(op, node, this);
  }

  /** Returns whether the last rebuild gave a node of the same operation with just its children. */
  boolean wasRebuiltAsGiven() {
    return rebuiltAsGiven;
  }

  /** Returns the replacements that fit the children of a node. */
  List<Change<N>> among(IrAccess<N> ir, int op, N node) {
    List<Change<N>> changes = new ArrayList<>();
    for (int index = 0; index < ir.childCount(op, node); index++) {
      Replacement<N> found = find(ir.child(op, node, index));
      if (found != null) {
        changes.add(new Change<>(index, found.answer, found.rule));
      }
    }
    return changes;
  }

  @Override
  public N map(N child) {
    Replacement<N> found = find(child);
    return found == null ? child : found.answer;
  }

  @Override
  public void rebuilt(boolean asGiven) {
    rebuiltAsGiven = asGiven;
  }

  private @Nullable Replacement<N> find(N node) {
    Replacement<N> each = this;
    while (each != null && each.original != node) {
      each = each.earlier;
    }
    return each;
  }
}
