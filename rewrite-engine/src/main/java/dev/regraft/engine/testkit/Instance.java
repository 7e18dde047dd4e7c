package dev.regraft.engine.testkit;

import dev.regraft.engine.RuleInfo;

/**
 * A graph that the checker built, and on whose root a rule fired.
 *
 * @param after what the rule alone made of it
 */
public record Instance<N>(RuleInfo rule, N before, N after) {}
