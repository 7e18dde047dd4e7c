package dev.regraft.engine.internal.container;

import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.Container;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists children in one pass, by mapping each to itself. */
public final class Collector<N> extends ChildMapper<N> {
  private final List<N> nodes = new ArrayList<>();

  private Collector() {}

  public static <N> List<N> nodesIn(Container container, @Nullable Object value) {
    Collector<N> collector = new Collector<>();
    container.map(value, collector);
    return collector.nodes;
  }

  public static <N> List<N> childrenOf(IrAccess<N> ir, int op, N node) {
    Collector<N> collector = new Collector<>();
    ir.mapChildren(op, node, collector);
    return collector.nodes;
  }

  @Override
  public N map(N child) {
    nodes.add(child);
    return child;
  }
}
