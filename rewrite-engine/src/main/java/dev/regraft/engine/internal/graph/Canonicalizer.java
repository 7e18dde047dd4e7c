package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Sorts nodes into classes of equal structure. Each node is looked at once, however often asked. A
 * graph with a cycle is refused, as {@link PostOrder} does.
 */
public final class Canonicalizer<N> {
  private final IrAccess<N> ir;
  private final boolean merging;
  private final @Nullable Predicate<? super N> gate;

  /** Tags each node with its class plus one. The value of a gated node is true. */
  private final NodeTable<N, Boolean> seen = new NodeTable<>();

  private final List<N> representatives = new ArrayList<>();

  /** Each slot is a structural hash in the upper half and a class plus one in the lower. */
  private long[] index = new long[64];

  private int indexed;
  private long edges;

  private final ChildMapper<N> toRepresentative =
      new ChildMapper<>() {
        @Override
        public N map(N child) {
          return representatives.get(known(child));
        }
      };

  /**
   * Starts with no classes.
   *
   * @param merging whether representatives are rebuilt, so that their children are representatives
   */
  public Canonicalizer(IrAccess<N> ir, boolean merging) {
    this(ir, merging, null);
  }

  /** A node that passes {@code gate} is alone in its class, and nothing below it is looked at. */
  public Canonicalizer(IrAccess<N> ir, boolean merging, @Nullable Predicate<? super N> gate) {
    this.ir = IndexedChildren.of(ir);
    this.merging = merging;
    this.gate = gate;
  }

  /** Returns a number from zero up, which just the equal nodes share. */
  public int classOf(N node) {
    int itsClass = known(node);
    if (itsClass >= 0) {
      return itsClass;
    }
    PostOrder.walk(ir, node, seen, this::markIfGated, entry -> classify(entry) + 1);
    return known(node);
  }

  /** Returns the one node that stands for all that equal {@code node}. */
  public N representative(N node) {
    return representatives.get(classOf(node));
  }

  /** Like {@link #representative}, but a node that has not been met stands for itself. */
  public N knownRepresentative(N node) {
    int itsClass = known(node);
    return itsClass < 0 ? node : representatives.get(itsClass);
  }

  /** Returns how many nodes it holds on to. */
  public int size() {
    return seen.size();
  }

  /** Returns how many children those have together. */
  long edges() {
    return edges;
  }

  /** Returns the class of a node, or less than zero if it has none yet. */
  private int known(N node) {
    int entry = seen.find(node);
    return entry < 0 ? -1 : seen.tag(entry) - 1;
  }

  private boolean isGated(N node) {
    return gate != null && gate.test(node);
  }

  private boolean markIfGated(N node) {
    boolean gated = isGated(node);
    if (gated) {
      seen.put(node, true);
    }
    return gated;
  }

  private int classify(int entry) {
    N node = seen.key(entry);
    int fresh = representatives.size();
    if (seen.value(entry) != null) {
      representatives.add(node);
      return fresh;
    }
    int op = ir.op(node);
    edges += ir.childCount(op, node);
    int hash = hash(op, node);
    int slot = hash & (index.length - 1);
    for (long held = index[slot]; held != 0; held = index[slot]) {
      if ((int) (held >>> 32) == hash && same(op, node, representatives.get((int) held - 1))) {
        return (int) held - 1;
      }
      slot = (slot + 1) & (index.length - 1);
    }
    representatives.add(merging ? withMergedChildren(op, node, fresh) : node);
    index[slot] = (long) hash << 32 | (fresh + 1);
    if (++indexed * 2 > index.length) {
      index = NodeTable.rehash(index, index.length * 2);
    }
    return fresh;
  }

  private N withMergedChildren(int op, N node, int itsClass) {
    N merged = ir.mapChildren(op, node, toRepresentative);
    if (merged == node || !same(op, node, merged) || isGated(merged)) {
      // A factory may simplify, or give a gated node, and then its node cannot stand for the class.
      return node;
    }
    int entry = seen.enter(merged);
    if (entry >= 0) {
      seen.setTag(entry, itsClass + 1);
    }
    return merged;
  }

  private int hash(int op, N node) {
    int hash = mix(mix(op + 1) + ir.attributeHash(op, node));
    for (int i = ir.childCount(op, node) - 1; i >= 0; i--) {
      int child = known(ir.child(op, node, i));
      if (child < 0) {
        NestedValues.requireSameChildren(ir, node);
      }
      hash = mix(hash + child);
    }
    return hash;
  }

  private static int mix(int bits) {
    int spread = bits * 0x9E3779B9;
    return spread ^ (spread >>> 15);
  }

  /** The children of {@code a} must have their classes. */
  private boolean same(int op, N a, N b) {
    if (ir.op(b) != op || !ir.sameAttributes(op, a, b)) {
      return false;
    }
    for (int i = ir.childCount(op, a) - 1; i >= 0; i--) {
      if (known(ir.child(op, a, i)) != known(ir.child(op, b, i))) {
        return false;
      }
    }
    return true;
  }
}
