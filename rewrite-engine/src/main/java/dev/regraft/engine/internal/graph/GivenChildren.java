package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;
import java.util.List;

/** Rebuilds a node with children that are known already. */
public final class GivenChildren<N> extends ChildMapper<N> {
  private final List<? extends N> children;
  private int next;

  private GivenChildren(List<? extends N> children) {
    this.children = children;
  }

  /** Returns {@code node} with these children. */
  public static <N> N rebuild(IrAccess<N> ir, N node, List<? extends N> children) {
    return ir.mapChildren(ir.op(node), node, new GivenChildren<N>(children));
  }

  /** Returns a copy of the binary node {@code model} with other children. */
  public static <N> N join(IrAccess<N> ir, N model, N left, N right) {
    return rebuild(ir, model, List.of(left, right));
  }

  @Override
  public N map(N child) {
    return children.get(next++);
  }
}
