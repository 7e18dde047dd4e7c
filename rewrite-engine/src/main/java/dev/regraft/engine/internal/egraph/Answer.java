package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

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
  /** Stands for a term that could not be built, which matters only if the answer needs it. */
  private record Failure(RuntimeException cause) {}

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

  private Answer(Extractor<N> extractor, TermLoader<N> input) {
    this.extractor = extractor;
    this.input = input;
    ir = input.ir();
    snapshot = extractor.snapshot;
    goals = extractor.goals;
    positions = new int[input.size()];
    nextEntries = new int[input.size()];
    answers = new Object[input.size()];
    terms = new Object[goals.size()];
    firstEntries = new int[snapshot.classIds.length];
    Arrays.fill(firstEntries, EGraph.NONE);
    EGraph<N> graph = extractor.terms.graph;
    int[] positionOfNode = new int[graph.added()];
    for (int position = 0; position < snapshot.size(); position++) {
      positionOfNode[snapshot.nodes[position]] = position;
    }
    for (int entry = input.size() - 1; entry >= 0; entry--) {
      positions[entry] = positionOfNode[graph.survivorOf(input.nodeOf(entry))];
      int eClass = snapshot.classes[positions[entry]];
      nextEntries[entry] = firstEntries[eClass];
      firstEntries[eClass] = entry;
    }
  }

  /** Returns the answer for {@code root}, which {@code input} has loaded. */
  @SuppressWarnings("unchecked")
  static <N> N of(Extractor<N> extractor, TermLoader<N> input, N root) {
    Answer<N> answer = new Answer<>(extractor, input);
    int entry = input.entryOf(root);
    int goal = extractor.snapshot.classes[answer.positions[entry]];
    for (int i = 0; answer.terms[goal] == null; i++) {
      answer.settle(extractor.order.get(i));
    }
    Object term = answer.inPlaceOf(entry, goal);
    if (term instanceof Failure failure) {
      throw failure.cause;
    }
    return (N) term;
  }

  private void settle(int goal) {
    int eClass = goals.classOf(goal);
    Object term = null;
    boolean isUntouched = false;
    for (int entry = firstEntries[eClass]; entry != EGraph.NONE; entry = nextEntries[entry]) {
      if (extractor.tiesFor(goal, positions[entry])) {
        if (answers[entry] == null) {
          answers[entry] = rebuild(input.termOf(entry), positions[entry], true);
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
    return rebuild(extractor.termAt(position), position, false);
  }

  @SuppressWarnings("unchecked")
  private Object rebuild(N node, int position, boolean isOfInput) {
    int op = snapshot.ops[position];
    List<N> children = new ArrayList<>(snapshot.arity(position));
    for (int i = 0; i < snapshot.arity(position); i++) {
      int goal = goals.ofChild(position, i);
      Object child =
          isOfInput
              ? inPlaceOf(input.entryOf(ir.child(op, node, i)), goal)
              : requireNonNull(terms[goal]);
      if (child instanceof Failure) {
        return child;
      }
      children.add((N) child);
    }
    try {
      return extractor.terms.rebuilder.rebuild(op, node, children);
    } catch (RuntimeException e) {
      return new Failure(e);
    }
  }

  private Object inPlaceOf(int entry, int goal) {
    return requireNonNull(extractor.tiesFor(goal, positions[entry]) ? answers[entry] : terms[goal]);
  }
}
