package dev.regraft.engine.internal.check;

import dev.regraft.engine.RuleInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link CheckRun} found.
 *
 * @param faults at most one of each kind for a rule, already shrunk
 */
public record CheckResult<N>(long seed, List<Coverage> coverage, List<Fault<N>> faults) {
  /** How often a rule fired, and how many of those instances had a value. */
  public record Coverage(
      RuleInfo rule, int fired, int compared, @Nullable Throwable evaluatorFailure) {}
}
