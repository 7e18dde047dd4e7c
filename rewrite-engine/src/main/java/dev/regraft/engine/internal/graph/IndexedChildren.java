package dev.regraft.engine.internal.graph;

import dev.regraft.engine.internal.container.Collector;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.Helper;
import dev.regraft.engine.spi.IrAccess;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor for one walk, which lists the children of a wide node once. Without it, a getter
 * that copies a list, or a set that has to be counted through, would make the walk quadratic.
 */
public final class IndexedChildren<N> extends IrAccess<N> {
  private static final int NARROW = 16;

  /** A run may make wide nodes without end, so the lists are dropped once they hold so many. */
  private static final int SPARE_CHILDREN = 1 << 20;

  private final IrAccess<N> ir;
  private @Nullable IdentityHashMap<N, List<N>> lists;
  private long held;
  private long widest;

  private IndexedChildren(IrAccess<N> ir) {
    super(ir.operations(), ir.constructsPlainly());
    this.ir = ir;
  }

  /** Returns a descriptor whose {@code child} takes constant time, amortised over a walk. */
  public static <N> IrAccess<N> of(IrAccess<N> ir) {
    return ir.mayCopyChildren() ? new IndexedChildren<>(ir) : ir;
  }

  @Override
  public int childCount(int op, N node) {
    List<N> children = lists == null ? null : lists.get(node);
    return children == null ? ir.childCount(op, node) : children.size();
  }

  @Override
  public N child(int op, N node, int index) {
    return index < NARROW ? ir.child(op, node, index) : listed(op, node).get(index);
  }

  private List<N> listed(int op, N node) {
    List<N> children = lists == null ? null : lists.get(node);
    if (children == null) {
      children = Collector.childrenOf(ir, op, node);
      widest = Math.max(widest, children.size());
      if (lists == null || held > SPARE_CHILDREN + 2 * widest) {
        lists = new IdentityHashMap<>();
        held = 0;
      }
      held += children.size();
      lists.put(node, children);
    }
    return children;
  }

  @Override
  public boolean describesRebuilds() {
    return ir.describesRebuilds();
  }

  @Override
  public List<Class<?>> sorts() {
    return ir.sorts();
  }

  @Override
  public List<Helper> helpers() {
    return ir.helpers();
  }

  @Override
  public int op(N node) {
    return ir.op(node);
  }

  @Override
  public N mapChildren(int op, N node, ChildMapper<N> mapper) {
    return ir.mapChildren(op, node, mapper);
  }

  @Override
  public boolean sameAttributes(int op, N a, N b) {
    return ir.sameAttributes(op, a, b);
  }

  @Override
  public int attributeHash(int op, N node) {
    return ir.attributeHash(op, node);
  }

  @Override
  public @Nullable Object[] fields(int op, N node) {
    return ir.fields(op, node);
  }

  @Override
  public N create(int op, @Nullable Object[] fields) {
    return ir.create(op, fields);
  }
}
