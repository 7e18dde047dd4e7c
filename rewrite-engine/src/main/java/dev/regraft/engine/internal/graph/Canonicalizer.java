package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;

/**
 * Sorts nodes into classes of equal structure. Each node is looked at once, however often asked.
 */
public final class Canonicalizer<N> {
  private final IrAccess<N> ir;
  private final boolean merging;

  /** Tags each node with its class. */
  private final NodeTable<N, Void> seen = new NodeTable<>();

  private final List<N> representatives = new ArrayList<>();

  /** Each slot is a structural hash in the upper half and a class plus one in the lower. */
  private long[] index = new long[64];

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
    this.ir = ir;
    this.merging = merging;
  }

  /** Returns a number from zero up, which just the equal nodes share. */
  public int classOf(N node) {
    if (seen.find(node) < 0) {
      PostOrder.walk(ir, node, seen, this::classify);
    }
    return known(node);
  }

  /** Returns the one node that stands for all that equal {@code node}. */
  public N representative(N node) {
    return representatives.get(classOf(node));
  }

  private int known(N node) {
    return seen.tag(seen.find(node));
  }

  private void classify(int entry) {
    N node = seen.key(entry);
    int op = ir.op(node);
    int hash = hash(op, node);
    int slot = hash & (index.length - 1);
    for (long held = index[slot]; held != 0; held = index[slot]) {
      if ((int) (held >>> 32) == hash && same(op, node, representatives.get((int) held - 1))) {
        seen.setTag(entry, (int) held - 1);
        return;
      }
      slot = (slot + 1) & (index.length - 1);
    }
    int fresh = representatives.size();
    seen.setTag(entry, fresh);
    representatives.add(merging ? withMergedChildren(op, node, fresh) : node);
    index[slot] = (long) hash << 32 | (fresh + 1);
    if (fresh * 2 > index.length) {
      index = NodeTable.rehash(index, index.length * 2);
    }
  }

  private N withMergedChildren(int op, N node, int itsClass) {
    N merged = ir.mapChildren(op, node, toRepresentative);
    if (merged == node || !hasKnownChildren(merged) || !same(op, node, merged)) {
      // A factory may simplify, and then its node cannot stand for the class.
      return node;
    }
    int entry = seen.enter(merged);
    if (entry >= 0) {
      seen.setTag(entry, itsClass);
    }
    return merged;
  }

  private boolean hasKnownChildren(N node) {
    int op = ir.op(node);
    for (int i = ir.childCount(op, node) - 1; i >= 0; i--) {
      if (seen.find(ir.child(op, node, i)) < 0) {
        return false;
      }
    }
    return true;
  }

  private int hash(int op, N node) {
    int hash = mix(mix(op + 1) + ir.attributeHash(op, node));
    for (int i = ir.childCount(op, node) - 1; i >= 0; i--) {
      hash = mix(hash + known(ir.child(op, node, i)));
    }
    return hash;
  }

  private static int mix(int bits) {
    int spread = bits * 0x9E3779B9;
    return spread ^ (spread >>> 15);
  }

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
