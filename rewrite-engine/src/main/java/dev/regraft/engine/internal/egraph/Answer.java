package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.NodeTable;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds the cheapest term so that it keeps as much of the input as it can. The e-graph has one
 * e-node for all equal objects. Here each object whose e-node is among the cheapest stays in its
 * place, with its metadata, and is copied only if a child has changed.
 */
final class Answer<N> {
  /** Stands for a term that could not be built, in whose place the input keeps its own. */
  private static final Object REFUSED = new Object();

  /** A node with more children is not built once for each, to find those that it refuses. */
  private static final int MOST_TRIED_SINGLY = 64;

  private final Extractor<N> extractor;
  private final Snapshot snapshot;
  private final Goals goals;
  private final TermLoader<N> input;
  private final IrAccess<N> ir;

  // By entry of the input: the position of its e-node, the next entry of its class, and its answer.
  private final int[] positions;
  private final int[] nextEntries;
  private final @Nullable Object[] answers;

  /** By class. */
  private final int[] firstEntries;

  /** By goal. */
  private final @Nullable Object[] terms;

  /**
   * Whether a refusal has left a part of the input in a place for which there is a cheaper term.
   */
  private boolean keepsDearParts;

  private Answer(Extractor<N> extractor, TermLoader<N> input, int[] positions) {
    this.positions = positions;
    this.extractor = extractor;
    this.input = input;
    ir = input.ir();
    snapshot = extractor.snapshot;
    goals = extractor.goals;
    nextEntries = new int[input.size()];
    answers = new Object[input.size()];
    terms = new Object[goals.size()];
    firstEntries = new int[snapshot.classIds.length];
    Arrays.fill(firstEntries, EGraph.NONE);
    for (int entry = input.size() - 1; entry >= 0; entry--) {
      int eClass = snapshot.classes[positions[entry]];
      nextEntries[entry] = firstEntries[eClass];
      firstEntries[eClass] = entry;
    }
  }

  /**
   * Returns the answer for {@code root}, which {@code input} has loaded. It freezes the e-graph.
   */
  @SuppressWarnings("unchecked")
  static <N> N of(Extractor<N> extractor, TermLoader<N> input, N root) {
    EGraph<N> graph = extractor.terms.graph;
    int[] positions = positionsOf(input, graph, extractor.snapshot);
    graph.freeze();
    Answer<N> answer = new Answer<>(extractor, input, positions);
    int entry = input.entryOf(root);
    int goal = extractor.snapshot.classes[answer.positions[entry]];
    for (int i = 0; answer.terms[goal] == null; i++) {
      answer.settle(extractor.order.get(i));
    }
    Object term = answer.inPlaceOf(entry, goal);
    return term == REFUSED || (answer.keepsDearParts && answer.splitsIdentity((N) term))
        ? root
        : (N) term;
  }

  private static int[] positionsOf(TermLoader<?> input, EGraph<?> graph, Snapshot snapshot) {
    int[] positionOfNode = new int[graph.added()];
    for (int position = 0; position < snapshot.size(); position++) {
      positionOfNode[snapshot.nodes[position]] = position;
    }
    int[] positions = new int[input.size()];
    Arrays.setAll(positions, entry -> positionOfNode[graph.survivorOf(input.nodeOf(entry))]);
    return positions;
  }

  private void settle(int goal) {
    int eClass = goals.classOf(goal);
    Object term = null;
    boolean isUntouched = false;
    for (int entry = firstEntries[eClass]; entry != EGraph.NONE; entry = nextEntries[entry]) {
      if (extractor.tiesFor(goal, positions[entry])) {
        if (answers[entry] == null) {
          answers[entry] = rebuildInput(input.termOf(entry), positions[entry]);
        }
        if (term == null || (!isUntouched && answers[entry] == input.termOf(entry))) {
          term = answers[entry];
          isUntouched = term == input.termOf(entry);
        }
      }
    }
    terms[goal] = term != null ? term : chosen(goal);
  }

  /** The goals that choose one e-node share one object, as an {@code @Identity} node must. */
  private Object chosen(int goal) {
    int position = extractor.choice(goal);
    int eClass = goals.classOf(goal);
    if (goal != eClass) {
      for (int other : Values.concat(List.of(eClass), goals.narrowOf(eClass))) {
        Object term = terms[other];
        if (term != null && extractor.choice(other) == position && goals.accepts(goal, term)) {
          return term;
        }
      }
    }
    return rebuildChoice(position);
  }

  @SuppressWarnings("unchecked")
  private Object rebuildChoice(int position) {
    List<N> children = new ArrayList<>(snapshot.arity(position));
    for (int i = 0; i < snapshot.arity(position); i++) {
      Object child = requireNonNull(terms[goals.ofChild(position, i)]);
      if (child == REFUSED) {
        return REFUSED;
      }
      children.add((N) child);
    }
    N rebuilt = extractor.terms.rebuilder.rebuild(extractor.termAt(position), children);
    return rebuilt == null ? REFUSED : rebuilt;
  }

  @SuppressWarnings("unchecked")
  private N rebuildInput(N node, int position) {
    List<N> own = new ArrayList<>(snapshot.arity(position));
    List<N> cheapest = new ArrayList<>(snapshot.arity(position));
    for (int i = 0; i < snapshot.arity(position); i++) {
      own.add(ir.child(snapshot.ops[position], node, i));
      Object child = inPlaceOf(input.entryOf(own.get(i)), goals.ofChild(position, i));
      keepsDearParts |= child == REFUSED;
      cheapest.add(child == REFUSED ? own.get(i) : (N) child);
    }
    N rebuilt = extractor.terms.rebuilder.rebuild(node, cheapest);
    return rebuilt != null ? rebuilt : withAcceptedChildren(node, own, cheapest);
  }

  /** Gives a node each of the cheapest children that it takes, and leaves it its own otherwise. */
  private N withAcceptedChildren(N node, List<N> own, List<N> cheapest) {
    keepsDearParts = true;
    N accepted = node;
    List<N> children = new ArrayList<>(own);
    for (int i = 0; own.size() <= MOST_TRIED_SINGLY && i < own.size(); i++) {
      children.set(i, cheapest.get(i));
      N rebuilt = extractor.terms.rebuilder.rebuild(node, children);
      if (rebuilt == null) {
        children.set(i, own.get(i));
      } else {
        accepted = rebuilt;
      }
    }
    return accepted;
  }

  /** Returns whether a term has both an {@code @Identity} node of the input and a copy of it. */
  @SuppressWarnings("unchecked")
  private boolean splitsIdentity(N term) {
    NodeTable<N, Void> parts = new NodeTable<>();
    PostOrder.walk(ir, term, parts, node -> false, entry -> 1);
    for (int entry = 0; entry < answers.length; entry++) {
      N node = input.termOf(entry);
      N copy = (N) answers[entry];
      if (copy != null && copy != node && parts.find(node) >= 0 && parts.find(copy) >= 0) {
        int op = ir.op(node);
        if (ir.op(copy) == op && !ir.sameAttributes(op, node, copy)) {
          return true;
        }
      }
    }
    return false;
  }

  private Object inPlaceOf(int entry, int goal) {
    return requireNonNull(extractor.tiesFor(goal, positions[entry]) ? answers[entry] : terms[goal]);
  }
}
