package dev.regraft.engine.internal.egraph;

/**
 * The superclass of {@code Saturation}. Through it {@link Outcome#of} gives the engine's other
 * packages the e-graph, with no method that users could call.
 */
public abstract class OutcomeHandle<N> {
  final Outcome<N> outcome;

  protected OutcomeHandle(Outcome<N> outcome) {
    this.outcome = outcome;
  }
}
