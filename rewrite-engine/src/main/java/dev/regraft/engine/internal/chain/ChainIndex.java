package dev.regraft.engine.internal.chain;

import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.Match;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers, for each node of the long chains in a run, what its terms offer to one pattern. */
final class ChainIndex<N> {
  private static final class Summary<N> {
    final N node;
    final @Nullable KeyTrie keys;

    /** The two sides, each skipping the links that add no keys; null in a term. */
    final @Nullable Summary<N> left;

    final @Nullable Summary<N> right;

    int lastWalk;
    int visits;

    Summary(N node, @Nullable KeyTrie keys, @Nullable Summary<N> left, @Nullable Summary<N> right) {
      this.node = node;
      this.keys = keys;
      this.left = left;
      this.right = right;
    }
  }

  /** How many trie nodes may pile up before those of obsolete chains are let go. */
  private static final long KEPT_WEIGHT = 500_000;

  private final ChainSite<N> site;
  private final Match<N> match;
  private NodeTable<N, Summary<N>> links = new NodeTable<>();
  private final NodeTable<N, Summary<N>> terms = new NodeTable<>();
  private int walk;
  private long visited;

  /** About how many trie nodes the links hold. */
  private long weight;

  private long maxWeight = KEPT_WEIGHT;

  ChainIndex(ChainSite<N> site, Match<N> match) {
    this.site = site;
    this.match = match;
  }

  /** Adds the terms that could be part of a match, from left to right. */
  void collect(ChainView<N> chain, List<N> found) {
    if (weight > maxWeight) {
      links = new NodeTable<>();
      weight = 0;
    }
    long before = weight;
    Summary<N> whole = summary(chain, chain.top());
    // The bound stays well above the cost of starting afresh, so that doing so is amortised.
    maxWeight = Math.max(maxWeight, 4 * (weight - before));
    if (whole.keys == null || whole.keys.complete != (1 << site.size()) - 1) {
      return;
    }
    walk++;
    Deque<Summary<N>> pending = new ArrayDeque<>();
    pending.push(whole);
    while (!pending.isEmpty()) {
      Summary<N> part = pending.pop();
      visited++;
      part.visits = part.lastWalk == walk ? part.visits + 1 : 1;
      part.lastWalk = walk;
      // More copies of a shared part than there are elements would only repeat bindings.
      if (part.visits > site.size() || !KeyTrie.meets(part.keys, whole.keys, true)) {
        continue;
      }
      if (part.left == null || part.right == null) {
        found.add(part.node);
      } else {
        pending.push(part.right);
        pending.push(part.left);
      }
    }
  }

  /** Visiting a summary keeps no memory, so it counts for an eighth of a step. */
  long takeSteps() {
    long steps = visited / 8;
    visited %= 8;
    return steps;
  }

  /** Returns false if {@code term}, which has been collected, is certainly not below a link. */
  boolean mayHold(ChainView<N> chain, N link, N term) {
    return KeyTrie.meets(summary(chain, link).keys, ofTerm(term).keys, false);
  }

  private Summary<N> summary(ChainView<N> chain, N top) {
    Summary<N> known = links.get(top);
    if (known != null) {
      return known;
    }
    Deque<N> pending = new ArrayDeque<>();
    pending.push(top);
    while (true) {
      N link = pending.element();
      Summary<N> left = ofSide(chain, chain.left(link));
      Summary<N> right = ofSide(chain, chain.right(link));
      if (left == null || right == null) {
        pending.push(left == null ? chain.left(link) : chain.right(link));
        continue;
      }
      Summary<N> both = combine(link, left, right);
      links.put(pending.pop(), both);
      if (pending.isEmpty()) {
        return both;
      }
    }
  }

  private Summary<N> combine(N link, Summary<N> left, Summary<N> right) {
    if (left.keys == null || right.keys == null) {
      return left.keys == null ? right : left;
    }
    int smaller = Math.min(left.keys.size, right.keys.size);
    int ratio = Math.max(left.keys.size, right.keys.size) / smaller;
    weight += (long) smaller * (34 - Integer.numberOfLeadingZeros(ratio));
    return new Summary<>(link, KeyTrie.union(left.keys, right.keys), left, right);
  }

  private @Nullable Summary<N> ofSide(ChainView<N> chain, N side) {
    return chain.isLink(side) ? links.get(side) : ofTerm(side);
  }

  private Summary<N> ofTerm(N term) {
    Summary<N> summary = terms.get(term);
    if (summary == null) {
      summary = new Summary<>(term, classify(term), null, null);
      terms.put(term, summary);
    }
    return summary;
  }

  private @Nullable KeyTrie classify(N term) {
    Map<Integer, Integer> rolesByKey = new HashMap<>();
    try {
      site.classify(
          term,
          match,
          (element, hash) -> rolesByKey.merge(key(element, hash), 1 << element, (a, b) -> a | b));
    } catch (Exception e) {
      throw new ExtractorFailure(e);
    }
    KeyTrie keys = null;
    for (Map.Entry<Integer, Integer> entry : rolesByKey.entrySet()) {
      int roles = entry.getValue();
      keys = KeyTrie.union(keys, KeyTrie.of(entry.getKey(), groupOf(roles), roles));
    }
    return keys;
  }

  /** The top three bits hold the group, so that the keys of two groups never meet. */
  private int key(int element, int hash) {
    return (hash * 0x9E3779B9) >>> 3 | site.group(element) << 29;
  }

  private int groupOf(int roles) {
    int group = site.group(Integer.numberOfTrailingZeros(roles));
    int elements = 0;
    for (int element = 0; element < site.size(); element++) {
      elements |= site.group(element) == group ? 1 << element : 0;
    }
    return elements;
  }
}
