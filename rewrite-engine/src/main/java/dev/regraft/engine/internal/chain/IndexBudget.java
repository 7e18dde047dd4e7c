package dev.regraft.engine.internal.chain;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Decides when the indexes of a run are dropped, since they cannot tell which nodes are dead. What
 * is indexed again after a drop was alive, so the budget grows with a sample of that alone.
 */
final class IndexBudget<N> {
  private static final long LEAST = 1 << 16;
  private static final int SAMPLE_INTERVAL = 1 << 10;

  /** The budget is this many times what was alive, so that indexing it again is amortised. */
  private static final int HEADROOM = 4;

  /** A node that stands for the weight which was kept since the sample before it. */
  private record Sample<N>(WeakReference<N> node, long weight) {}

  private final List<Sample<N>> kept = new ArrayList<>();
  private final List<Sample<N>> dropped = new ArrayList<>();
  private long budget = LEAST;
  private long weight;
  private long weightAtLastSample;

  /** Notes that about this many small objects are kept for a node. */
  void add(N node, long objects) {
    weight += objects;
    if (weight - weightAtLastSample >= SAMPLE_INTERVAL) {
      kept.add(new Sample<>(new WeakReference<>(node), weight - weightAtLastSample));
      weightAtLastSample = weight;
    }
  }

  boolean isExceeded() {
    return weight > budget;
  }

  /** Raises the budget for the nodes that were dropped and have been indexed again. */
  void allowFor(Predicate<N> isIndexed) {
    long alive = 0;
    List<Sample<N>> missing = new ArrayList<>();
    for (Sample<N> sample : dropped) {
      N node = sample.node.get();
      if (node != null && isIndexed.test(node)) {
        alive += sample.weight;
      } else if (node != null) {
        missing.add(sample);
      }
    }
    dropped.clear();
    dropped.addAll(missing);
    budget = Math.max(budget, HEADROOM * alive);
  }

  /** Notes that the indexes have been dropped. */
  void reset() {
    dropped.addAll(kept);
    kept.clear();
    weight = 0;
    weightAtLastSample = 0;
  }
}
