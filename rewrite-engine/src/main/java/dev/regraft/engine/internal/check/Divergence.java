package dev.regraft.engine.internal.check;

import dev.regraft.engine.RuleInfo;

/**
 * A graph that ends differently, depending on which of two rules fires first.
 *
 * @param details describes the graph and both ends
 */
public record Divergence<N>(RuleInfo outer, RuleInfo inner, N input, String details) {}
