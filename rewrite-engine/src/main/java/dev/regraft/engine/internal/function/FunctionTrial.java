package dev.regraft.engine.internal.function;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.RuleInfo;

/**
 * One run of the guard and body of a function's rule, which listeners get as an {@link Attempt}.
 */
public record FunctionTrial<N>(RuleInfo rule, N node, Attempt.Outcome outcome, long nanos) {}
