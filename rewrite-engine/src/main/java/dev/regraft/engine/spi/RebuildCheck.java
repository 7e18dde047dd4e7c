package dev.regraft.engine.spi;

import dev.regraft.engine.internal.container.Collector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Stands before a mapper while one node is rebuilt, to learn whether the copy holds just the mapped
 * children. A set may merge them, and the constructor of a helper may do anything.
 */
public final class RebuildCheck<N> extends ChildMapper<N> {
  private final ChildMapper<N> mapper;
  private @Nullable Map<Integer, N> changes;
  private int count;

  public RebuildCheck(ChildMapper<N> mapper) {
    this.mapper = mapper;
  }

  @Override
  public N map(N child) {
    N mapped = mapper.map(child);
    if (mapped != child) {
      if (changes == null) {
        changes = new HashMap<>();
      }
      changes.put(count, mapped);
    }
    count++;
    return mapped;
  }

  /** Tells the mapper how {@code copy} has turned out. */
  public void report(IrAccess<N> ir, N node, N copy) {
    int op = ir.op(node);
    List<N> given = Collector.childrenOf(ir, op, node);
    if (changes != null) {
      changes.forEach(given::set);
    }
    mapper.rebuilt(ir.op(copy) == op && Values.same(given, Collector.childrenOf(ir, op, copy)));
  }
}
