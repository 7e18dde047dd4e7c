package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the real term of a match: the picked e-nodes, with the cheapest terms in the holes. */
final class MatchedTerms<N> {
  /** Further children of a list are quicker to look up than to search. */
  private static final int CHILDREN_SEARCHED = 8;

  private final RealTerms<N> terms;
  private final Unions<N> unions;
  private final Search search;
  private final Snapshot snapshot;

  /** Null in an iteration whose matches have no holes that need a term. */
  private final @Nullable Extractor<N> cheapest;

  /** By index in the trail of the search. */
  private final List<@Nullable N> picked;

  MatchedTerms(
      RealTerms<N> terms,
      Unions<N> unions,
      Search search,
      Snapshot snapshot,
      @Nullable Extractor<N> cheapest) {
    this.terms = terms;
    this.unions = unions;
    this.search = search;
    this.snapshot = snapshot;
    this.cheapest = cheapest;
    picked = new ArrayList<>(Collections.nCopies(search.trail.length, null));
  }

  /** Returns the term of the match under way, or null if its constructors do not make it. */
  @Nullable N build(Query query) {
    N term = buildAll(Map.of());
    if (term == null || !query.repeatsPick()) {
      return term;
    }
    // A name that stands for a picked e-node must find the same term in its other places.
    Map<Integer, N> byClass = new HashMap<>();
    for (int i = search.depth - 1; i > 0; i--) {
      byClass.put(snapshot.classes[positionAt(i)], requireNonNull(picked.get(i)));
    }
    return buildAll(byClass);
  }

  private @Nullable N buildAll(Map<Integer, N> holes) {
    for (int i = search.depth - 1; i >= 0; i--) {
      N term = buildOne(i, holes);
      if (term == null) {
        return null;
      }
      picked.set(i, term);
    }
    return picked.get(0);
  }

  private int positionAt(int index) {
    return search.picks[search.trail[index].number];
  }

  private @Nullable N buildOne(int index, Map<Integer, N> holes) {
    int position = positionAt(index);
    N usual = terms.graph.term(snapshot.nodes[position]);
    if (snapshot.arity(position) == 0 || (holes.isEmpty() && picksCheapestChildren(index))) {
      return usual;
    }
    List<N> children = childrenAt(index, holes);
    int op = snapshot.ops[position];
    N rebuilt = terms.rebuilder.rebuild(usual, children);
    if (rebuilt == null || rebuilt == usual) {
      // There may be no such term, as when a field is too narrow for the e-node that was picked.
      return rebuilt;
    }
    return switch (terms.rebuilder.classify(op, usual, children, rebuilt)) {
      case AS_GIVEN -> rebuilt;
      // The node may also be in a hole, and a rule must not see it as two objects.
      case COPY -> index == 0 ? rebuilt : usual;
      case ALTERED -> {
        unions.addAlteration(
            new RealTerms.Alteration<>(snapshot.nodes[position], usual, children, rebuilt));
        yield null;
      }
    };
  }

  private boolean picksCheapestChildren(int index) {
    if (cheapest == null) {
      return false;
    }
    for (int i = index + 1; i < search.depth; i++) {
      Step.Scan scan = search.trail[i];
      if (scan.parent == search.trail[index].number
          && picked.get(i)
              != cheapest.term(
                  cheapest.goals.ofChild(positionAt(index), search.indexes[scan.register]))) {
        return false;
      }
    }
    return true;
  }

  @SuppressWarnings("NullAway") // Without an extractor, the picks fill every place.
  private List<N> childrenAt(int index, Map<Integer, N> holes) {
    int position = positionAt(index);
    List<N> children = new ArrayList<>(snapshot.arity(position));
    search.budget.spend(snapshot.arity(position));
    for (int i = 0; i < snapshot.arity(position); i++) {
      N given = holes.isEmpty() ? null : holes.get(snapshot.child(position, i));
      children.add(
          given != null || cheapest == null
              ? given
              : cheapest.term(cheapest.goals.ofChild(position, i)));
    }
    for (int i = index + 1; i < search.depth; i++) {
      if (search.trail[i].parent == search.trail[index].number) {
        children.set(search.indexes[search.trail[i].register], picked.get(i));
      }
    }
    return children;
  }

  /** Returns an e-node of the class of an object that is in a hole, or {@link EGraph#NONE}. */
  int nodeOfPart(N part) {
    for (int i = 0; cheapest != null && i < search.depth; i++) {
      int position = positionAt(i);
      for (int child = 0; child < Math.min(snapshot.arity(position), CHILDREN_SEARCHED); child++) {
        if (cheapest.term(cheapest.goals.ofChild(position, child)) == part) {
          return snapshot.classIds[snapshot.child(position, child)];
        }
      }
    }
    return EGraph.NONE;
  }

  /** Returns what a name stands for in the term that was built last. */
  N termOf(Template.Operand name) {
    int eClass = search.values[name.index()];
    for (int i = search.depth - 1; name.isPicked() && i >= 0; i--) {
      if (snapshot.classes[positionAt(i)] == eClass) {
        return requireNonNull(picked.get(i));
      }
    }
    // The hole itself knows the type that its field needs.
    Extractor<N> extractor = requireNonNull(cheapest);
    for (int i = 0; i < search.depth; i++) {
      for (int child = 0; child < snapshot.arity(positionAt(i)); child++) {
        if (snapshot.child(positionAt(i), child) == eClass) {
          return extractor.term(extractor.goals.ofChild(positionAt(i), child));
        }
      }
    }
    return extractor.term(eClass);
  }
}
