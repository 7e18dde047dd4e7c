package dev.regraft.engine.internal.match;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.RuleInfo;

/** One run of a rule's guard and body, which listeners get as an {@link Attempt}. */
public record Trial<N>(
    RuleInfo rule, N node, Attempt.Outcome outcome, long nanos, boolean isOfScopeRule) {}
