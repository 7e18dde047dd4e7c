package dev.regraft.engine.internal.chain;

import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.Terms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Offers each element of a pattern the terms that the index has for it. The first terms mostly make
 * the match, so each is found by a walk down to it. The rest are listed only when one is asked for.
 */
final class LongChain<N> implements Chain<N> {
  private final Match<N> match;
  private final ChainView<N> chain;
  private final ChainSite<N> site;
  private final ChainIndex<N> index;
  private final Summary<N> whole;

  /** The term that each element has now. */
  private final List<Summary<N>> picked;

  /** For each element, whether a part of the chain holds a term that is worth offering to it. */
  private final List<Predicate<KeyTrie>> filters;

  private @Nullable List<Summary<N>> candidates;

  /** Positions in {@link #candidates}, once those are listed. */
  private final Picks picks;

  LongChain(
      Match<N> match,
      ChainView<N> chain,
      ChainSite<N> site,
      ChainIndex<N> index,
      Summary<N> whole) {
    this.match = match;
    this.chain = chain;
    this.site = site;
    this.index = index;
    this.whole = whole;
    picked = new ArrayList<>(Collections.nCopies(site.size(), whole));
    filters = new ArrayList<>(Collections.nCopies(site.size(), part -> false));
    picks = new Picks(site.size());
  }

  @Override
  public @Nullable N first(int element) {
    // This lets a run cancel a search that goes on for long without trying a rule.
    match.scans(0);
    filters.set(element, filter(element));
    if (candidates == null) {
      return descend(element);
    }
    picks.restart(element);
    return next(element);
  }

  /** The first element of a group takes any complete key, and the others follow its term. */
  private Predicate<KeyTrie> filter(int element) {
    int role = 1 << element;
    int leader = site.group(element);
    if (leader == element) {
      return part -> whole.keys.completes(part, role);
    }
    List<Integer> keys = new ArrayList<>();
    whole.keys.forEachCompleted(picked.get(leader).keys, 1 << leader, keys::add);
    return part -> {
      for (int key : keys) {
        if (part.has(key, role)) {
          return true;
        }
      }
      return false;
    };
  }

  private @Nullable N descend(int element) {
    Predicate<KeyTrie> filter = filters.get(element);
    List<Summary<N>> taken = new ArrayList<>(picked.subList(0, element));
    Deque<Summary<N>> pending = new ArrayDeque<>();
    pending.push(whole);
    while (!pending.isEmpty()) {
      Summary<N> part = pending.pop();
      if (!filter.test(part.keys)) {
        continue;
      }
      if (part.left != null && part.right != null) {
        pending.push(part.right);
        pending.push(part.left);
      } else if (!taken.remove(part)) {
        picked.set(element, part);
        return part.node;
      }
    }
    return null;
  }

  @Override
  public @Nullable N next(int element) {
    if (candidates == null) {
      // The same filters lead to the same terms as before, which now gives their positions.
      for (int earlier = 0; earlier <= element; earlier++) {
        picks.restart(earlier);
        scan(earlier);
      }
    }
    return scan(element);
  }

  private @Nullable N scan(int element) {
    List<Summary<N>> all = candidates();
    Predicate<KeyTrie> filter = filters.get(element);
    for (int at = picks.advance(element); at < all.size(); at = picks.advance(element)) {
      if (filter.test(all.get(at).keys)) {
        picked.set(element, all.get(at));
        return all.get(at).node;
      }
    }
    return null;
  }

  private List<Summary<N>> candidates() {
    if (candidates == null) {
      candidates = index.candidates(whole);
    }
    return candidates;
  }

  @Override
  public Terms<N> rest() {
    return new Remainder<>(chain, picked.stream().map(term -> term.node).toList(), index);
  }

  @Override
  public int size() {
    return candidates().size();
  }

  @Override
  public N term(int position) {
    return candidates().get(position).node;
  }

  @Override
  public Terms<N> without(int... indexes) {
    return Remainder.of(chain, this, indexes, index);
  }
}
