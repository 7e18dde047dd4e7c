package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.egraph.Proof;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Flattens a proof into steps that each apply one rule in one place of the whole term. */
final class ProofSteps<N> {
  /** Each use of a shared node takes steps of its own, so a small proof can have very many. */
  private static final int MAX_PATH_ENTRIES = 2_000_000;

  /** A part of the term, on its way along some edges. */
  private static final class Part<N> {
    final Iterator<ProofForest.Edge<N>> edges;

    /** The edge whose children are being made equal one by one, if there is one. */
    ProofForest.@Nullable Edge<N> congruence;

    List<N> children = List.of();
    int index;

    Part(List<ProofForest.Edge<N>> edges) {
      this.edges = edges.iterator();
    }
  }

  private final Schema<N> schema;
  private final IrAccess<N> ir;
  private final ProofForest<N> forest;
  private final List<Part<N>> parts = new ArrayList<>();
  private final List<Proof.Step<N>> steps = new ArrayList<>();
  private long entries;

  private ProofSteps(Schema<N> schema, ProofForest<N> forest) {
    this.schema = schema;
    ir = schema.access();
    this.forest = forest;
  }

  static <N> List<Proof.Step<N>> of(Schema<N> schema, ProofForest<N> forest) {
    ProofSteps<N> walk = new ProofSteps<>(schema, forest);
    walk.parts.add(new Part<>(forest.path(forest.start, forest.end)));
    while (!walk.parts.isEmpty()) {
      walk.advance(walk.parts.get(walk.parts.size() - 1));
    }
    return walk.steps;
  }

  private void advance(Part<N> part) {
    if (part.congruence != null) {
      nextChild(part, part.congruence);
      return;
    } else if (!part.edges.hasNext()) {
      parts.remove(parts.size() - 1);
      return;
    }
    ProofForest.Edge<N> edge = part.edges.next();
    if (edge.equation() instanceof UnionLog.Rewrite<N> rewrite) {
      addStep(rewrite, edge.isReversed());
    } else if (edge.equation() != null) {
      // A construction takes no step, since the factory repeats it whenever the term is built.
      count(1);
    } else {
      part.congruence = edge;
      part.index = -1;
      part.children = new ArrayList<>();
      for (int i = 0; i < forest.arity(edge.from()); i++) {
        part.children.add(forest.term(forest.child(edge.from(), i)));
      }
    }
  }

  private void nextChild(Part<N> part, ProofForest.Edge<N> edge) {
    if (part.index >= 0) {
      part.children.set(part.index, forest.term(forest.child(edge.to(), part.index)));
    }
    if (++part.index == part.children.size()) {
      part.congruence = null;
    } else {
      parts.add(
          new Part<>(
              forest.path(
                  forest.child(edge.from(), part.index), forest.child(edge.to(), part.index))));
    }
  }

  private void addStep(UnionLog.Rewrite<N> rewrite, boolean isReversed) {
    N from = isReversed ? rewrite.after() : rewrite.before();
    N to = isReversed ? rewrite.before() : rewrite.after();
    N whole = to;
    for (int i = parts.size() - 2; i >= 0; i--) {
      Part<N> around = parts.get(i);
      count(1 + around.children.size() / 8);
      around.children.set(around.index, whole);
      whole = rebuild(around, rewrite);
    }
    List<Integer> path =
        parts.subList(0, parts.size() - 1).stream().map(around -> around.index).toList();
    steps.add(new Proof.Step<>(rewrite.rule(), isReversed, path, from, to, whole));
  }

  /** Both ends of a proof are real terms, but a field may be too narrow for one in between. */
  private N rebuild(Part<N> around, UnionLog.Rewrite<N> rewrite) {
    N model = forest.model(requireNonNull(around.congruence).from(), ir);
    try {
      return GivenChildren.rebuild(ir, model, around.children);
    } catch (RuntimeException | AssertionError refused) {
      throw new IllegalStateException(
          "the terms are equal, but a step by %s is no real term: %s cannot have the child %s"
              .formatted(
                  rewrite.rule().name(),
                  schema.print(model),
                  schema.print(around.children.get(around.index))),
          refused);
    }
  }

  private void count(int more) {
    entries += more;
    if (entries > MAX_PATH_ENTRIES) {
      throw new RewriteLimitException(
          "the terms are equal, but the steps are too many to list: their paths have more than "
              + MAX_PATH_ENTRIES
              + " entries",
          Map.of(),
          null);
    }
  }
}
