package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.IntStack;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Classes of equal terms. An e-node is a symbol with a class for each child. E-nodes are numbered
 * in the order in which they are added, and a class goes by the number of one of them.
 *
 * <p>Congruence is restored after each union. So a lookup never misses an e-node that is there, and
 * the counts are exact at any time. Of two e-nodes that become the same, the later one dies.
 */
final class EGraph<N> {
  /** Hears each pair of e-nodes whose classes are about to become one. */
  interface MergeListener {
    void merging(int a, int b, boolean byCongruence);
  }

  static final int NONE = -1;

  /** Terms of this size and larger ones are not told apart. */
  static final int LARGE = Byte.MAX_VALUE;

  private static final int CHILDREN_PER_NODE = 8;

  // The parts of an entry in heads.
  private static final int PARENT = 0;
  private static final int SYMBOL = 1;
  private static final int CHILDREN = 2;
  private static final int HEAD = 4;

  final Symbols<N> symbols;

  private IdTable table = new IdTable();

  /**
   * For each e-node its parent in the union-find, its symbol, and a copy of its first two children.
   * Most of a run is lookups, and with these side by side a lookup has two cache misses, not five.
   */
  private int[] heads = new int[64 * HEAD];

  // By e-node.
  private int[] hashes = new int[64];
  private int[] firstEdges = new int[64];
  private int[] stamps = new int[64];
  private @Nullable Object[] terms = new Object[64];

  // By class: its e-nodes and uses together, and the first of the edges that point at it.
  private int[] sizes = new int[64];
  private int[] firstUses = new int[64];

  /** By class, the size of the smallest term that has been added to it, up to {@link #LARGE}. */
  private byte[] termSizes = new byte[64];

  // By edge.
  private int[] targets = new int[128];
  private int[] owners = new int[128];
  private int[] nextUses = new int[128];

  private final BitSet dead = new BitSet();

  /** The classes that have been merged away, and whose uses still point at them. */
  private final IntStack unrepaired = new IntStack();

  private @Nullable MergeListener listener;
  private int added;
  private int edges;
  private int nodes;
  private int merges;
  private long width;
  private int time;

  EGraph(Symbols<N> symbols) {
    this.symbols = symbols;
  }

  void listen(MergeListener mergeListener) {
    listener = mergeListener;
  }

  /** Returns the class of an e-node, also of a dead one. */
  int find(int node) {
    int at = node;
    for (int parent = heads[at * HEAD + PARENT]; parent != at; parent = heads[at * HEAD + PARENT]) {
      int grandparent = heads[parent * HEAD + PARENT];
      heads[at * HEAD + PARENT] = grandparent;
      at = grandparent;
    }
    return at;
  }

  /** Returns the e-node with this symbol and these classes, or {@link #NONE}. */
  int lookUp(int symbol, int[] children, int arity) {
    int hash = hash(symbol, children, arity);
    for (int slot = table.first(hash); slot >= 0; slot = table.next(slot, hash)) {
      int node = table.id(slot);
      if (has(node, symbol, children, 0, arity)) {
        return node;
      }
    }
    return NONE;
  }

  private boolean has(int node, int symbol, int[] children, int from, int arity) {
    int head = node * HEAD;
    if (heads[head + SYMBOL] != symbol
        || (arity > 0 && heads[head + CHILDREN] != children[from])
        || (arity > 1 && heads[head + CHILDREN + 1] != children[from + 1])) {
      return false;
    }
    for (int i = 2; i < arity; i++) {
      if (targets[firstEdges[node] + i] != children[from + i]) {
        return false;
      }
    }
    return true;
  }

  /** It is a sum, so that one child of a long list can be changed in constant time. */
  private static int hash(int symbol, int[] children, int arity) {
    int hash = IdTable.mix(NONE, symbol);
    if (arity == 2) {
      // Setting up the loop would cost more than this.
      return hash + IdTable.mix(0, children[0]) + IdTable.mix(1, children[1]);
    }
    for (int i = 0; i < arity; i++) {
      hash += IdTable.mix(i, children[i]);
    }
    return hash;
  }

  /** Adds an e-node that {@link #lookUp} has not found, in a class of its own. */
  int add(int symbol, int[] children, int arity, N term) {
    reserve(arity);
    int node = added++;
    heads[node * HEAD + PARENT] = node;
    heads[node * HEAD + SYMBOL] = symbol;
    hashes[node] = hash(symbol, children, arity);
    firstEdges[node] = edges;
    stamps[node] = time;
    terms[node] = term;
    sizes[node] = 1;
    firstUses[node] = NONE;
    int termSize = 1;
    for (int i = 0; i < arity; i++) {
      termSize = Math.min(LARGE, termSize + termSizes[children[i]]);
      owners[edges++] = node;
      sizes[children[i]]++;
      link(node, i, children[i]);
    }
    termSizes[node] = (byte) termSize;
    table.add(hashes[node], node);
    nodes++;
    width += arity / CHILDREN_PER_NODE;
    return node;
  }

  private void link(int node, int index, int target) {
    if (index < HEAD - CHILDREN) {
      heads[node * HEAD + CHILDREN + index] = target;
    }
    int edge = firstEdges[node] + index;
    targets[edge] = target;
    nextUses[edge] = firstUses[target];
    firstUses[target] = edge;
  }

  private void reserve(int arity) {
    if (added == hashes.length) {
      int length = grown(added);
      heads = Arrays.copyOf(heads, Math.multiplyExact(length, HEAD));
      hashes = Arrays.copyOf(hashes, length);
      firstEdges = Arrays.copyOf(firstEdges, length);
      stamps = Arrays.copyOf(stamps, length);
      terms = Arrays.copyOf(terms, length);
      sizes = Arrays.copyOf(sizes, length);
      firstUses = Arrays.copyOf(firstUses, length);
      termSizes = Arrays.copyOf(termSizes, length);
    }
    if (edges + arity > targets.length) {
      int length = grown(edges + arity);
      targets = Arrays.copyOf(targets, length);
      owners = Arrays.copyOf(owners, length);
      nextUses = Arrays.copyOf(nextUses, length);
    }
  }

  private static int grown(int length) {
    return Math.addExact(length, length < 1 << 16 ? length : length / 4);
  }

  /** Makes the classes of two e-nodes one, and returns whether they were two. */
  boolean union(int a, int b) {
    if (!merge(a, b, false)) {
      return false;
    }
    while (!unrepaired.isEmpty()) {
      repair(unrepaired.pop());
    }
    return true;
  }

  private boolean merge(int a, int b, boolean byCongruence) {
    int first = find(a);
    int second = find(b);
    if (first == second) {
      return false;
    }
    if (listener != null) {
      listener.merging(a, b, byCongruence);
    }
    int winner = sizes[first] >= sizes[second] ? first : second;
    int loser = winner == first ? second : first;
    heads[loser * HEAD + PARENT] = winner;
    sizes[winner] += sizes[loser];
    termSizes[winner] = (byte) Math.min(termSizes[winner], termSizes[loser]);
    merges++;
    if (firstUses[loser] != NONE) {
      unrepaired.push(loser);
    }
    return true;
  }

  private void repair(int loser) {
    int edge = firstUses[loser];
    while (edge != NONE) {
      int next = nextUses[edge];
      int node = owners[edge];
      if (isLive(node)) {
        int winner = find(loser);
        int index = edge - firstEdges[node];
        table.remove(hashes[node], node);
        hashes[node] += IdTable.mix(index, winner) - IdTable.mix(index, loser);
        link(node, index, winner);
        reinsert(node);
      }
      edge = next;
    }
  }

  private void reinsert(int node) {
    int hash = hashes[node];
    int symbol = symbol(node);
    stamps[node] = time;
    for (int slot = table.first(hash); slot >= 0; slot = table.next(slot, hash)) {
      int twin = table.id(slot);
      if (has(twin, symbol, targets, firstEdges[node], symbols.arity(symbol))) {
        // The earlier one survives, so that ties in cost can prefer the input.
        if (node < twin) {
          table.remove(hash, twin);
          table.add(hash, node);
        }
        dead.set(Math.max(node, twin));
        nodes--;
        merge(twin, node, true);
        return;
      }
    }
    table.add(hash, node);
  }

  /**
   * Drops all but the real nodes, which with a {@link Snapshot} are what extraction needs. That
   * makes room for the answer. From here on nothing can be added, looked up or found.
   */
  void freeze() {
    table = new IdTable();
    heads = hashes = firstEdges = stamps = sizes = firstUses = new int[0];
    targets = owners = nextUses = new int[0];
  }

  boolean isLive(int node) {
    return !dead.get(node);
  }

  /** Returns the live e-node that is the same as this one. */
  int survivorOf(int node) {
    if (isLive(node)) {
      return node;
    }
    int[] children = new int[symbols.arity(symbol(node))];
    Arrays.setAll(children, i -> find(child(node, i)));
    return lookUp(symbol(node), children, children.length);
  }

  int symbol(int node) {
    return heads[node * HEAD + SYMBOL];
  }

  /** Returns an estimate of the size of the smallest term in a class, at most {@link #LARGE}. */
  int termSize(int eClass) {
    return termSizes[eClass];
  }

  /** Returns the class of a child of a live e-node. */
  int child(int node, int index) {
    return targets[firstEdges[node] + index];
  }

  /** Returns a real node that has the e-node's symbol, and children from its classes. */
  @SuppressWarnings("unchecked")
  N term(int node) {
    return (N) requireNonNull(terms[node]);
  }

  void setTerm(int node, @Nullable N term) {
    terms[node] = term;
  }

  /** Returns the time at which the e-node was added or last changed. */
  int stamp(int node) {
    return stamps[node];
  }

  void touch(int node) {
    stamps[node] = time;
  }

  int time() {
    return time;
  }

  void tick() {
    time++;
  }

  /** Returns how many e-nodes there have been. */
  int added() {
    return added;
  }

  int nodes() {
    return nodes;
  }

  int classes() {
    return added - merges;
  }

  /** Returns what the limit on nodes counts, in which a large e-node weighs more than one. */
  long weight() {
    return nodes + width + symbols.weight();
  }

  /** Returns a number that grows with each change. */
  long changes() {
    return (long) added + merges;
  }
}
