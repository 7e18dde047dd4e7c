package dev.regraft.integration.running;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;

/** The ways to run, which between them use every driver of the engine. */
enum Mode {
  TOP_DOWN,
  WITH_LISTENER,
  WITH_GATE,
  MERGING,
  BOTTOM_UP,
  BOTH_PASS;

  <C> Rewriter<Term, C> of(PatternMatcher<Term, C> rules) {
    return switch (this) {
      case TOP_DOWN -> Rewriter.of(rules);
      case WITH_LISTENER -> Rewriter.of(rules).listener(firing -> {});
      case WITH_GATE -> Rewriter.of(rules).gate(node -> false);
      case MERGING -> Rewriter.of(rules).mergingEqual();
      case BOTTOM_UP -> Rewriter.bottomUp(rules);
      case BOTH_PASS -> Rewriter.of(rules, rules);
    };
  }
}
