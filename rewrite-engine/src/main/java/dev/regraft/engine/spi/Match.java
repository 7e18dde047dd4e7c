package dev.regraft.engine.spi;

import dev.regraft.engine.FunctionSet;
import dev.regraft.engine.IrType;
import dev.regraft.engine.Topology;
import dev.regraft.engine.internal.graph.ComparingMatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a matcher may ask of the run that it serves. */
public abstract class Match<N> {
  private @Nullable Map<IrType<?>, Match<?>> others;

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

  /**
   * Notes that a constructor has just made a node, which is the result unless it goes to {@link
   * #inner}. Each of its children must be from below the matched node, or come from {@link #inner}.
   *
   * @param asGiven whether the node is a new one, with just the operator and children given
   */
  public void built(int op, boolean asGiven) {}

  /** Returns the node that was {@link #built} last, and notes that it is to be a child. */
  public <T extends N> T inner(T built) {
    return built;
  }

  /** Like {@link #ifChanged}, for a result that is sure to differ if it was built as written. */
  public @Nullable N different(N node, N result) {
    return ifChanged(node, result);
  }

  /**
   * Returns a node from below the matched one, and notes that Java code may put it in the result.
   */
  public <T extends @Nullable N> T given(T descendant) {
    return descendant;
  }

  /** Like {@link #given}, for each element. */
  public void givenAll(List<? extends N> descendants) {}

  /** Like {@link #given}, for each child of the matched node or of one below it. */
  public void givenChildrenOf(N node) {}

  /** Counts the work of searching or copying this many elements of a list. */
  public void scans(int elements) {}

  /**
   * Returns the fields that lead to the child whose context the scope rules are asked for, as in
   * {@code body} or {@code whens[].result}. Each {@code []} stands for an element of a list.
   */
  public String childPath() {
    throw new UnsupportedOperationException("only the engine has scopes");
  }

  /** Returns the position of that child in one of those lists, or -1 if there are fewer lists. */
  public int childIndex(int list) {
    throw new UnsupportedOperationException("only the engine has scopes");
  }

  /** Begins the argument of {@link #rewritten}. */
  public int mark() {
    return 0;
  }

  /** Returns the answer of a node, which was described like a result since {@code mark}. */
  public N rewritten(int mark, N node) {
    throw new UnsupportedOperationException("only the engine can rewrite a node");
  }

  /** Returns the instance of some pattern functions that belongs to this run. */
  public <F extends FunctionSet<N>> F functions(FunctionFactory<N, F> factory) {
    throw new UnsupportedOperationException("only the engine has instances of functions");
  }

  /** Returns what compares and hashes the nodes of an IR that is not the matched one. */
  @SuppressWarnings("unchecked")
  public final <M> Match<M> comparing(IrType<M> ir) {
    if (others == null) {
      others = new HashMap<>();
    }
    return (Match<M>) others.computeIfAbsent(ir, unused -> new ComparingMatch<>(ir.access()));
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
