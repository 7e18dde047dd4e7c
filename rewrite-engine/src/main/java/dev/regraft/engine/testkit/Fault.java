package dev.regraft.engine.testkit;

import dev.regraft.engine.RuleInfo;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A counterexample that may still be shrunk.
 *
 * @param alone whether one firing of the rule shows it, and not only a whole run
 * @param variables the values that show it, if any matter
 * @param story the details in words
 */
record Fault<N>(
    Counterexample.Kind kind,
    RuleInfo rule,
    N input,
    boolean alone,
    @Nullable Environment variables,
    @Nullable Throwable cause,
    Supplier<String> story) {
  boolean isLike(@Nullable Fault<N> other) {
    return other != null && other.kind == kind && other.rule.equals(rule);
  }
}
