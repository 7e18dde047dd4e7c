package dev.regraft.engine.internal.graph;

import dev.regraft.engine.Topology;
import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Match;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares the nodes of an IR that rules build but do not match. It remembers what it has compared,
 * so that a comparison at every node takes linear time in all.
 */
public final class ComparingMatch<N> extends Match<N> {
  private final Equality<N> equality;

  public ComparingMatch(IrAccess<N> ir) {
    equality = new Equality<>(ir);
  }

  @Override
  public boolean equal(@Nullable N a, @Nullable N b) {
    return a == b || (a != null && b != null && equality.equal(a, b));
  }

  @Override
  public boolean equalLists(List<? extends N> a, List<? extends N> b) {
    return equality.equalLists(a, b);
  }

  @Override
  public int hash(@Nullable N node) {
    return node == null ? -1 : equality.classOf(node);
  }

  @Override
  public boolean tries(int rule) {
    throw onlyCompares();
  }

  @Override
  public void extracts(int rule) {
    throw onlyCompares();
  }

  @Override
  public N reuse(N descendant) {
    throw onlyCompares();
  }

  @Override
  public Topology<N> topology() {
    throw onlyCompares();
  }

  @Override
  public @Nullable Chain<N> chain(ChainSite<N> site, N top) {
    throw onlyCompares();
  }

  @Override
  public N join(N model, N left, N right) {
    throw onlyCompares();
  }

  private static UnsupportedOperationException onlyCompares() {
    return new UnsupportedOperationException("no rule matches the nodes of this IR");
  }
}
