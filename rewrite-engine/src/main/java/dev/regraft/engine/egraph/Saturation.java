package dev.regraft.engine.egraph;

import dev.regraft.engine.internal.egraph.Outcome;
import dev.regraft.engine.internal.egraph.OutcomeHandle;

/** The e-graph that a run has left, and the best terms in it. */
@SuppressWarnings("exports") // The superclass has no members that users can see.
public final class Saturation<N> extends OutcomeHandle<N> {
  Saturation(Outcome<N> outcome) {
    super(outcome);
  }

  /**
   * Returns the cheapest term that equals the input, with each use of a shared node counted. It
   * never costs more than the input. Ties prefer the input, whose untouched parts are not copied.
   */
  public N best() {
    return Outcome.of(this).best().term();
  }

  /** Returns the cost of {@link #best}. */
  public double cost() {
    return Outcome.of(this).best().cost();
  }

  /**
   * Returns a term that is cheap if a shared node counts once, at the cost that it has over
   * children that cost nothing. Equal subgraphs in it are one object. The search is a heuristic,
   * but by that measure never worse than {@link #best} or the input.
   */
  public N bestShared() {
    return Outcome.of(this).bestShared().term();
  }

  /** Returns the cost of {@link #bestShared}, with each node counted once. */
  public double sharedCost() {
    return Outcome.of(this).bestShared().cost();
  }

  /** Returns why the run ended. */
  public StopReason stopReason() {
    return Outcome.of(this).stopReason();
  }

  /** Returns the number of classes of equal terms. */
  public int classes() {
    return Outcome.of(this).classes();
  }

  /** Returns the number of e-nodes. */
  public int nodes() {
    return Outcome.of(this).nodes();
  }

  /** Returns how many iterations were begun, a last one that changed nothing included. */
  public int iterations() {
    return Outcome.of(this).iterations();
  }

  @Override
  public String toString() {
    return stopReason()
        + " after "
        + iterations()
        + " iterations: "
        + classes()
        + " classes, "
        + nodes()
        + " nodes, cost "
        + cost();
  }
}
