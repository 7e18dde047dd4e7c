package dev.regraft.engine.spi;

import dev.regraft.engine.Topology;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a matcher may ask of the run that it serves. */
public abstract class Match<N> {
  protected Match() {}

  /** Announces the guard or body of a rule, and returns whether the rule is switched on. */
  public abstract boolean tries(int rule);

  /** Returns the value of the guard of the rule that was announced last, for a tracer to see. */
  public boolean guard(boolean holds) {
    return holds;
  }

  /** Names the rule that is to blame if the extractor that comes next throws. */
  public abstract void extracts(int rule);

  /** Returns a rule's result, and notes that it is a node from below the matched one. */
  public abstract N reuse(N descendant);

  /** Returns a rule's result, or null if that equals the matched node. */
  public @Nullable N ifChanged(N node, @Nullable N result) {
    return result == null || equal(result, node) ? null : result;
  }

  /** Compares two nodes by structure. */
  public abstract boolean equal(@Nullable N a, @Nullable N b);

  /** Compares two lists of nodes by structure. */
  public abstract boolean equalLists(List<? extends N> a, List<? extends N> b);

  /** Returns a number that equal nodes share, as a key for {@link ChainSite.Roles}. */
  public abstract int hash(@Nullable N node);

  /** Returns the uses and consumers of nodes in the current graph. */
  public abstract Topology<N> topology();

  /** Returns the terms below {@code top} that could match, or null if they cannot all be found. */
  public abstract @Nullable Chain<N> chain(ChainSite<N> site, N top);

  /** Returns a copy of the binary node {@code model} with other children. */
  public abstract N join(N model, N left, N right);
}
