package dev.regraft.engine.internal.chain;

import dev.regraft.engine.internal.graph.Canonicalizer;
import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.spi.Chain;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Match;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds terms for the chain patterns of a run: by flattening short chains, by index in long ones.
 */
public final class ChainSearches<N> {
  /** A visit to a summary keeps no memory, so it counts for less than a step. */
  private static final int VISITS_PER_STEP = 8;

  private final IrAccess<N> ir;
  private final Match<N> match;
  private final NodeTable<ChainSite<N>, ShortChain<N>> buffers = new NodeTable<>();

  // Most runs meet no long chain, and make none of these.
  private @Nullable IdentityHashMap<ChainSite<N>, ChainIndex<N>> indexes;
  private @Nullable IndexBudget<N> budget;
  private @Nullable Canonicalizer<N> classes;

  /** How many terms are being classified. A pattern within a pattern makes it more than one. */
  private int classifying;

  private long visits;

  /** Prepares for the searches that matchers ask of {@code match}. */
  public ChainSearches(IrAccess<N> ir, Match<N> match) {
    this.ir = ir;
    this.match = match;
  }

  /** Returns the terms below {@code top} that are worth trying, or null if there are too few. */
  public @Nullable Chain<N> search(ChainSite<N> site, N top) {
    ShortChain<N> flat = buffers.get(site);
    if (flat == null) {
      flat = new ShortChain<>(ir, site, top);
      buffers.put(site, flat);
    }
    return search(site, top, flat, classifying == 0);
  }

  /** Like {@link #search}, for a rule that may search again while it goes through these terms. */
  public @Nullable Chain<N> searchReentrantly(ChainSite<N> site, N top) {
    return search(site, top, new ShortChain<>(ir, site, top), false);
  }

  private @Nullable Chain<N> search(
      ChainSite<N> site, N top, ShortChain<N> flat, boolean mayDropIndexes) {
    if (flat.flatten(top)) {
      return (site.isOpen() ? flat.size() >= site.size() : flat.size() == site.size())
          ? flat
          : null;
    }
    return site.isOpen()
        ? searchIndex(site, new ChainView<>(ir, ir.op(top), top), mayDropIndexes)
        : null;
  }

  private @Nullable Chain<N> searchIndex(
      ChainSite<N> site, ChainView<N> chain, boolean mayDropIndexes) {
    if (indexes == null) {
      indexes = new IdentityHashMap<>();
    }
    if (mayDropIndexes && budget().isExceeded()) {
      dropOrGrow(indexes);
    }
    ChainIndex<N> index = indexes.computeIfAbsent(site, key -> new ChainIndex<>(key, this));
    Summary<N> whole = index.summary(chain, chain.top());
    return whole == null || whole.keys.complete != (1 << site.size()) - 1
        ? null
        : new LongChain<>(match, chain, site, index, whole);
  }

  private void dropOrGrow(IdentityHashMap<ChainSite<N>, ChainIndex<N>> all) {
    budget().allowFor(node -> all.values().stream().anyMatch(index -> index.knows(node)));
    if (budget().isExceeded()) {
      budget().reset();
      // Keys are made of the numbers of classes, so the two go together.
      all.values().forEach(ChainIndex::clear);
      classes = null;
    }
  }

  /** Returns a number that just the equal nodes share, for as long as the indexes are kept. */
  public int hash(N node) {
    if (classes == null) {
      classes = new Canonicalizer<>(ir, false);
    }
    return classes.classOf(node);
  }

  /** Returns the work since the last call, in the steps that a run's limit counts. */
  public long takeSteps() {
    long steps = visits / VISITS_PER_STEP;
    visits %= VISITS_PER_STEP;
    return steps;
  }

  void classify(ChainSite<N> site, N term, ChainSite.Roles roles) {
    int before = hashedNodes();
    classifying++;
    try {
      site.classify(term, match, roles);
    } catch (Exception e) {
      throw e instanceof ExtractorFailure inner ? inner : new ExtractorFailure(e);
    } finally {
      classifying--;
    }
    kept(term, hashedNodes() - before);
  }

  void kept(N node, int objects) {
    budget().add(node, objects);
  }

  void visited(long summaries) {
    visits += summaries;
  }

  private int hashedNodes() {
    return classes == null ? 0 : classes.size();
  }

  private IndexBudget<N> budget() {
    if (budget == null) {
      budget = new IndexBudget<>();
    }
    return budget;
  }
}
