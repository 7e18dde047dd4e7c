package dev.regraft.engine.internal.check.ir;

import dev.regraft.engine.IrType;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds a node again from its own parts, as the engine does when a child has changed. The engine
 * keeps a node whose children are the same, so this swaps a child for a stand-in and back.
 */
final class Rebuilder<N> {
  private static final int STAND_INS = 4;

  private final IrType<N> ir;
  private final IrAccess<N> access;
  private final Map<Class<?>, List<N>> standIns = new HashMap<>();

  Rebuilder(IrType<N> ir) {
    this.ir = ir;
    access = ir.access();
  }

  /** Offers a node as a stand-in for others of its class, which may have no copy. */
  void offer(N node) {
    List<N> known = standIns.computeIfAbsent(node.getClass(), unused -> new ArrayList<>());
    if (known.size() < STAND_INS) {
      known.add(node);
    }
  }

  /** Returns the rebuilt node, or throws what the description throws. */
  N rebuild(N node, List<N> children) {
    if (children.isEmpty()) {
      // The engine never rebuilds a leaf, so it needs no constructor.
      N copy = copy(node);
      return copy == null ? node : copy;
    }
    for (int i = 0; i < children.size(); i++) {
      N child = children.get(i);
      N copy = copy(child);
      if (copy != null && copy != child && copy.getClass() == child.getClass()) {
        N detour = ir.withChildren(node, with(children, i, copy));
        return hasShapeOf(detour, node) ? ir.withChildren(detour, children) : detour;
      }
    }
    for (int i = 0; i < children.size(); i++) {
      for (N standIn : standIns.getOrDefault(children.get(i).getClass(), List.of())) {
        N detour = tryWith(node, with(children, i, standIn));
        if (detour != node && hasShapeOf(detour, node)) {
          return ir.withChildren(detour, children);
        }
      }
    }
    return create(node);
  }

  private boolean hasShapeOf(N detour, N node) {
    return access.op(detour) == access.op(node)
        && ir.children(detour).size() == ir.children(node).size();
  }

  /** A constructor has the right to refuse a child that is not the node's own. */
  private N tryWith(N node, List<N> children) {
    try {
      return ir.withChildren(node, children);
    } catch (RuntimeException | AssertionError refused) {
      return node;
    }
  }

  private @Nullable N copy(N node) {
    try {
      return create(node);
    } catch (RuntimeException | AssertionError noConstructor) {
      return null;
    }
  }

  private N create(N node) {
    int op = access.op(node);
    return access.create(op, access.fields(op, node));
  }

  private static <N> List<N> with(List<N> children, int index, N child) {
    List<N> changed = new ArrayList<>(children);
    changed.set(index, child);
    return changed;
  }
}
