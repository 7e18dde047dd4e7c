package dev.regraft.engine.internal.match;

/** Serves {@code rewritten(e)}. */
public interface Evaluator<N> {
  /** Returns the answer of a node, which the log of the asker describes as its latest result. */
  N answer(MatchState<N> asker, N node);
}
