package dev.regraft.engine.internal.chain;

import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.spi.ChainSite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Remembers, for each node of the long chains in a run, what its terms offer to one pattern. */
final class ChainIndex<N> {
  /** The bits above these hold the group, so that the keys of two groups never meet. */
  private static final int KEY_BITS = 28;

  private final ChainSite<N> site;
  private final ChainSearches<N> searches;
  private final KeyTrie.Builder tries = new KeyTrie.Builder();

  // A node that holds nothing for the pattern has an entry without a value.
  private NodeTable<N, Summary<N>> links = new NodeTable<>();
  private NodeTable<N, Summary<N>> terms = new NodeTable<>();

  /** The key for a group in the upper half and a hash in the lower. */
  private Map<Long, Integer> keys = new HashMap<>();

  private long listings;

  ChainIndex(ChainSite<N> site, ChainSearches<N> searches) {
    this.site = site;
    this.searches = searches;
  }

  boolean knows(N node) {
    return links.find(node) >= 0 || terms.find(node) >= 0;
  }

  /** Lets go of all nodes. Summaries from before and after must not be compared. */
  void clear() {
    links = new NodeTable<>();
    terms = new NodeTable<>();
    keys = new HashMap<>();
  }

  /** Returns the terms of a chain that could be part of a match, from left to right. */
  List<Summary<N>> candidates(Summary<N> whole) {
    List<Summary<N>> found = new ArrayList<>();
    long listing = ++listings;
    long visited = 0;
    Deque<Summary<N>> pending = new ArrayDeque<>();
    pending.push(whole);
    while (!pending.isEmpty()) {
      Summary<N> part = pending.pop();
      visited++;
      part.visits = part.listing == listing ? part.visits + 1 : 1;
      part.listing = listing;
      // More copies of a shared part than there are elements would only repeat bindings.
      if (part.visits > site.size() || !whole.keys.completes(part.keys, -1)) {
        continue;
      }
      if (part.left == null || part.right == null) {
        found.add(part);
      } else {
        pending.push(part.right);
        pending.push(part.left);
      }
    }
    searches.visited(visited);
    return found;
  }

  /** Returns a test that only links fail which certainly do not hold {@code term}. */
  Predicate<N> mayHold(ChainView<N> chain, N term) {
    Summary<N> wanted = ofTerm(term);
    return link -> {
      Summary<N> summary = summary(chain, link);
      return wanted == null || (summary != null && summary.keys.covers(wanted.keys));
    };
  }

  /** Returns the summary of a link, or null if none of its terms could match an element. */
  @Nullable Summary<N> summary(ChainView<N> chain, N top) {
    int known = links.find(top);
    if (known >= 0) {
      return links.value(known);
    }
    Deque<N> pending = new ArrayDeque<>();
    pending.push(top);
    while (true) {
      N link = pending.element();
      // Terms are classified from left to right, since that is the order of their keys.
      if (!isReady(chain, chain.left(link))) {
        pending.push(chain.left(link));
      } else if (!isReady(chain, chain.right(link))) {
        pending.push(chain.right(link));
      } else {
        Summary<N> both =
            combine(link, ofSide(chain, chain.left(link)), ofSide(chain, chain.right(link)));
        keep(links, pending.pop(), both);
        if (pending.isEmpty()) {
          return both;
        }
      }
    }
  }

  /** Returns whether a side has its summary, which a term is given at once. */
  private boolean isReady(ChainView<N> chain, N side) {
    if (chain.isLink(side)) {
      return links.find(side) >= 0;
    }
    ofTerm(side);
    return true;
  }

  private @Nullable Summary<N> combine(
      N link, @Nullable Summary<N> left, @Nullable Summary<N> right) {
    if (left == null || right == null) {
      return left == null ? right : left;
    }
    return new Summary<>(link, tries.union(left.keys, right.keys), left, right);
  }

  private @Nullable Summary<N> ofSide(ChainView<N> chain, N side) {
    return (chain.isLink(side) ? links : terms).get(side);
  }

  private @Nullable Summary<N> ofTerm(N term) {
    int known = terms.find(term);
    if (known >= 0) {
      return terms.value(known);
    }
    KeyTrie all = classify(term);
    Summary<N> summary = all == null ? null : new Summary<>(term, all, null, null);
    keep(terms, term, summary);
    return summary;
  }

  private void keep(NodeTable<N, Summary<N>> table, N node, @Nullable Summary<N> summary) {
    int entry = table.enter(node);
    if (summary != null) {
      table.setValue(entry, summary);
    }
    searches.kept(node, 1 + tries.takeMade());
  }

  private @Nullable KeyTrie classify(N term) {
    Map<Integer, Integer> rolesByKey = new LinkedHashMap<>();
    searches.classify(
        site,
        term,
        (element, hash) -> rolesByKey.merge(key(element, hash), 1 << element, (a, b) -> a | b));
    KeyTrie all = null;
    for (Map.Entry<Integer, Integer> entry : rolesByKey.entrySet()) {
      int key = entry.getKey();
      KeyTrie one = tries.of(key, elementsOf(key >>> KEY_BITS), entry.getValue());
      all = all == null ? one : tries.union(all, one);
    }
    return all;
  }

  private int key(int element, int hash) {
    int group = site.group(element);
    return keys.computeIfAbsent(
        (long) group << 32 | Integer.toUnsignedLong(hash),
        unused -> group << KEY_BITS | keys.size());
  }

  private int elementsOf(int group) {
    int elements = 0;
    for (int element = 0; element < site.size(); element++) {
      elements |= site.group(element) == group ? 1 << element : 0;
    }
    return elements;
  }
}
