package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.egraph.StopReason;

/** Ends a run from inside an iteration. The e-graph is whole wherever it is thrown. */
final class Stop extends RuntimeException {
  private static final long serialVersionUID = 1;

  final StopReason reason;

  Stop(StopReason reason) {
    super(null, null, false, false);
    this.reason = reason;
  }
}
