package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.graph.IntStack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the cheapest tree of each goal, with Knuth's generalisation of Dijkstra's algorithm. Goals
 * are settled from cheap to dear, and an e-node is priced once all its children are settled. So no
 * choice is cyclic, and each e-node is built once, over the cheapest terms.
 */
final class Extractor<N> {
  private static final int UNSETTLED = Integer.MAX_VALUE;

  final RealTerms<N> terms;
  final Snapshot snapshot;
  final Goals goals;
  final Costs<N> costs;

  /** The goals, in the order in which they were settled. */
  final IntStack order = new IntStack();

  // By goal.
  private final double[] least;
  private final int[] choices;
  private final int[] ranks;

  /** By position, the cost over the cheapest children. */
  private final double[] prices;

  private final BitSet unusable = new BitSet();

  // The e-nodes that have each goal as a child, and how many children each e-node waits for.
  private final int[] firstUser;
  private final int[] users;
  private final int[] waiting;

  private final GoalQueue queue;
  private final Budget budget;
  private final List<N> children = new ArrayList<>();

  /** Prices the leaves. No goal is settled yet. */
  Extractor(RealTerms<N> terms, Snapshot snapshot, Goals goals, Costs<N> costs, Budget budget) {
    this.terms = terms;
    this.snapshot = snapshot;
    this.goals = goals;
    this.costs = costs;
    least = new double[goals.size()];
    choices = new int[goals.size()];
    ranks = new int[goals.size()];
    prices = new double[snapshot.size()];
    Arrays.fill(choices, EGraph.NONE);
    Arrays.fill(ranks, UNSETTLED);
    this.budget = budget;
    firstUser = new int[goals.size() + 1];
    for (int goal : goals.ofChildren) {
      firstUser[goal]++;
    }
    Snapshot.accumulate(firstUser);
    users = new int[goals.ofChildren.length];
    waiting = new int[snapshot.size()];
    queue = new GoalQueue(least);
    for (int position = 0; position < waiting.length; position++) {
      waiting[position] = snapshot.arity(position);
      for (int i = 0; i < waiting[position]; i++) {
        users[--firstUser[goals.ofChild(position, i)]] = position;
      }
      if (waiting[position] == 0) {
        price(position);
      }
    }
  }

  void settleAll() {
    settleUpTo(EGraph.NONE);
  }

  /** Settles a goal and all that are cheaper. The dearer ones can be no part of its term. */
  void settleUpTo(int last) {
    while (!queue.isEmpty() && (last == EGraph.NONE || ranks[last] == UNSETTLED)) {
      int goal = queue.poll();
      ranks[goal] = order.size();
      order.push(goal);
      budget.spend(1 + firstUser[goal + 1] - firstUser[goal]);
      for (int use = firstUser[goal]; use < firstUser[goal + 1]; use++) {
        if (--waiting[users[use]] == 0) {
          price(users[use]);
        }
      }
    }
  }

  private void price(int position) {
    int arity = snapshot.arity(position);
    children.clear();
    for (int i = 0; i < arity; i++) {
      children.add(term(goals.ofChild(position, i)));
    }
    if (arity == 0 || terms.update(snapshot.nodes[position], snapshot.ops[position], children)) {
      prices[position] =
          costs.of(termAt(position), least, goals.ofChildren, snapshot.firstChild[position], arity);
    } else {
      prices[position] = Double.POSITIVE_INFINITY;
      unusable.set(position);
    }
    int eClass = snapshot.classes[position];
    offer(eClass, position);
    List<Integer> narrow = goals.narrowOf(eClass);
    for (int i = 0; i < narrow.size(); i++) {
      if (goals.accepts(narrow.get(i), termAt(position))) {
        offer(narrow.get(i), position);
      }
    }
  }

  /** Of two e-nodes at one price the earlier wins, which those of the input are. */
  private void offer(int goal, int position) {
    int rival = choices[goal];
    if (ranks[goal] == UNSETTLED
        && (rival == EGraph.NONE
            || prices[position] < least[goal]
            || (prices[position] == least[goal]
                && snapshot.nodes[position] < snapshot.nodes[rival]))) {
      choices[goal] = position;
      least[goal] = prices[position];
      queue.offer(goal);
    }
  }

  /** Returns the position of the top of a goal's cheapest term. */
  int choice(int goal) {
    return choices[goal];
  }

  /** Returns the cheapest term of a goal. */
  N term(int goal) {
    return termAt(choices[goal]);
  }

  /** Returns an e-node over the cheapest terms of its children. */
  N termAt(int position) {
    return terms.graph.term(snapshot.nodes[position]);
  }

  /** Returns whether an e-node can be built as it is. */
  boolean isUsable(int position) {
    return !unusable.get(position);
  }

  /** Returns whether an e-node of the goal's class could have been chosen for it as well. */
  boolean tiesFor(int goal, int position) {
    boolean ties = prices[position] <= least[goal] && goals.accepts(goal, termAt(position));
    for (int i = 0; ties && i < snapshot.arity(position); i++) {
      ties = ranks[goals.ofChild(position, i)] < ranks[goal];
    }
    return ties;
  }
}
