package dev.regraft.engine.internal.check;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.testkit.Counterexample;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A counterexample that may still be shrunk.
 *
 * @param singleFiring whether one firing of the rule shows it; otherwise it takes a whole run
 * @param variables the values that show it, if any matter
 * @param details describes the graphs and their values; it is lazy, since shrinking drops most
 *     faults
 */
public record Fault<N>(
    Counterexample.Kind kind,
    RuleInfo rule,
    N input,
    boolean singleFiring,
    @Nullable Variables variables,
    @Nullable Throwable cause,
    Supplier<String> details) {
  boolean hasSameCause(@Nullable Fault<N> other) {
    return other != null && other.kind == kind && other.rule.equals(rule);
  }
}
