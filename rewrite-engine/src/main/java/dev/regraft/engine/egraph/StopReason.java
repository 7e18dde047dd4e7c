package dev.regraft.engine.egraph;

/** Why saturation ended. */
public enum StopReason {
  /** No rule can add anything, so the e-graph holds every term that the rules can reach. */
  SATURATED,
  /** The two terms of {@link Saturator#prove} have met. */
  PROVED,
  /** {@link Saturator#maxIterations} was reached. */
  ITERATION_LIMIT,
  /** {@link Saturator#maxNodes} was reached. */
  NODE_LIMIT,
  /** {@link Saturator#timeout} has passed. Only then can two runs give different results. */
  TIME_LIMIT
}
