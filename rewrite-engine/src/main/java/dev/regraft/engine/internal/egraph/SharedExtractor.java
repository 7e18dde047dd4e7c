package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.graph.IntStack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a term that is cheap when a shared node counts once. The best one is NP-hard to find,
 * so this is a local search from the cheapest tree: it gives a goal another e-node wherever what
 * that brings in costs less than what falls out of use.
 */
final class SharedExtractor<N> {
  private static final long BASE_WORK = 10_000_000;
  private static final long WORK_PER_NODE = 32;

  /** A gain must be more than what rounding can make of a sum. */
  private static final double MARGIN = 1 - 1e-9;

  private final Extractor<N> extractor;
  private final Snapshot snapshot;
  private final Goals goals;

  /** By goal. They form no cycle, also among the goals that are not in use. */
  private final int[] choices;

  private final int[] uses;
  private final int[] visits;

  /** By position, what an e-node costs without its children. */
  private final double[] ownCosts;

  private final IntStack pending = new IntStack();
  private int visit;
  private long workLeft;

  private SharedExtractor(Extractor<N> extractor) {
    this.extractor = extractor;
    snapshot = extractor.snapshot;
    goals = extractor.goals;
    choices = new int[goals.size()];
    uses = new int[goals.size()];
    visits = new int[goals.size()];
    ownCosts = new double[snapshot.size()];
    Arrays.setAll(choices, extractor::choice);
    Arrays.setAll(
        ownCosts,
        at ->
            extractor.isUsable(at)
                ? extractor.costs.ofNodeAlone(extractor.termAt(at), snapshot.arity(at))
                : Double.POSITIVE_INFINITY);
    workLeft = BASE_WORK + WORK_PER_NODE * snapshot.size();
  }

  /** Returns a term of a class, or nothing if a constructor refuses the one that was found. */
  static <N> Optional<N> extract(Extractor<N> extractor, int root) {
    SharedExtractor<N> search = new SharedExtractor<>(extractor);
    search.uses[root]++;
    search.count(search.choices[root], 1);
    boolean improved = true;
    while (improved) {
      improved = false;
      for (int i = 0; i < extractor.order.size() && search.workLeft-- > 0; i++) {
        improved |= search.improve(extractor.order.get(i));
      }
    }
    return Optional.ofNullable(search.build(root));
  }

  private boolean improve(int goal) {
    int first = snapshot.classStart[goals.classOf(goal)];
    int end = snapshot.classStart[goals.classOf(goal) + 1];
    if (uses[goal] == 0 || end - first == 1) {
      return false;
    }
    int old = choices[goal];
    int best = old;
    double least = count(old, -1);
    for (int position = first; position < end && workLeft > 0; position++) {
      if (position != old && goals.accepts(goal, extractor.termAt(position))) {
        double cost = count(position, 1);
        count(position, -1);
        if (cost < least * MARGIN && !reaches(position, goal)) {
          best = position;
          least = cost;
        }
      }
    }
    choices[goal] = best;
    count(best, 1);
    return best != old;
  }

  /** Adds or removes a use of an e-node, and returns the cost of all that comes or goes with it. */
  private double count(int position, int change) {
    double cost = 0;
    pending.push(position);
    while (!pending.isEmpty()) {
      int at = pending.pop();
      cost += ownCosts[at];
      workLeft -= 1 + snapshot.arity(at);
      for (int i = 0; i < snapshot.arity(at); i++) {
        int child = goals.ofChild(at, i);
        uses[child] += change;
        if (uses[child] == Math.max(change, 0)) {
          pending.push(choices[child]);
        }
      }
    }
    return cost;
  }

  private boolean reaches(int position, int goal) {
    visit++;
    pending.push(position);
    while (!pending.isEmpty()) {
      int at = pending.pop();
      workLeft -= 1 + snapshot.arity(at);
      for (int i = 0; i < snapshot.arity(at); i++) {
        int child = goals.ofChild(at, i);
        if (visits[child] != visit) {
          visits[child] = visit;
          pending.push(choices[child]);
        }
      }
    }
    return visits[goal] == visit;
  }

  private @Nullable N build(int root) {
    List<@Nullable N> built = new ArrayList<>(Collections.nCopies(snapshot.size(), null));
    pending.push(choices[root]);
    while (!pending.isEmpty()) {
      int position = pending.pop();
      if (built.get(position) != null) {
        continue;
      }
      List<N> children = new ArrayList<>();
      for (int i = 0; i < snapshot.arity(position); i++) {
        N child = built.get(choices[goals.ofChild(position, i)]);
        if (child != null) {
          children.add(child);
        }
      }
      if (children.size() == snapshot.arity(position)) {
        N term = extractor.terms.rebuilder.rebuild(extractor.termAt(position), children);
        if (term == null) {
          return null;
        }
        built.set(position, term);
      } else {
        pending.push(position);
        for (int i = 0; i < snapshot.arity(position); i++) {
          pending.push(choices[goals.ofChild(position, i)]);
        }
      }
    }
    return built.get(choices[root]);
  }
}
