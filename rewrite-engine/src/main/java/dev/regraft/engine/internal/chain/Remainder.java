package dev.regraft.engine.internal.chain;

import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.Terms;
import dev.regraft.engine.spi.Values;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A chain less the leftmost occurrences of some terms. */
final class Remainder<N> extends AbstractList<N> implements Terms<N>, RandomAccess {
  private static final int MAX_FLATTENED = 1 << 24;

  private final ChainView<N> chain;
  private final List<N> taken;
  private final @Nullable ChainIndex<N> index;
  private volatile @Nullable List<N> flattened;

  Remainder(ChainView<N> chain, List<N> taken, @Nullable ChainIndex<N> index) {
    this.chain = chain;
    this.taken = taken;
    this.index = index;
  }

  /** Returns a chain less those of its {@code found} terms that are at these indexes. */
  static <N> Remainder<N> of(
      ChainView<N> chain, Chain<N> found, int[] indexes, @Nullable ChainIndex<N> index) {
    List<N> taken = new ArrayList<>(indexes.length);
    for (int position : indexes) {
      taken.add(found.term(position));
    }
    return new Remainder<>(chain, taken, index);
  }

  @Override
  public @Nullable N tree() {
    N tree = chain.top();
    for (N term : taken) {
      Predicate<N> mayHold = index == null ? link -> true : index.mayHold(chain, term);
      List<N> path = tree == null ? null : PathCopy.find(chain, tree, term, mayHold);
      if (path == null) {
        // A factory has simplified what was rebuilt so far.
        return Values.chainOf((a, b) -> GivenChildren.join(chain.ir(), chain.top(), a, b), this);
      }
      tree = PathCopy.withoutEnd(chain, path);
    }
    return tree;
  }

  @Override
  public boolean isEmpty() {
    return index == null && size() == 0;
  }

  @Override
  public int size() {
    return terms().size();
  }

  @Override
  public N get(int position) {
    return terms().get(position);
  }

  private List<N> terms() {
    List<N> terms = flattened;
    if (terms == null) {
      terms = flatten();
      flattened = terms;
    }
    return terms;
  }

  private List<N> flatten() {
    List<N> terms = new ArrayList<>();
    List<N> skipped = new ArrayList<>(taken);
    Deque<N> pending = new ArrayDeque<>();
    pending.push(chain.top());
    while (!pending.isEmpty()) {
      N node = pending.pop();
      if (chain.isLink(node)) {
        pending.push(chain.right(node));
        pending.push(chain.left(node));
      } else if (!removeSame(skipped, node)) {
        if (terms.size() == MAX_FLATTENED) {
          throw new IllegalStateException(
              "the chain has over 16,777,216 terms; splice them instead of reading them as a list");
        }
        terms.add(node);
      }
    }
    return terms;
  }

  private static <N> boolean removeSame(List<N> nodes, N node) {
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) == node) {
        nodes.remove(i);
        return true;
      }
    }
    return false;
  }
}
