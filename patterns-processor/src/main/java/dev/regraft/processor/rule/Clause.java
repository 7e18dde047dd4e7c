package dev.regraft.processor.rule;

import org.jspecify.annotations.Nullable;

/**
 * A step between the pattern of a rule and its result.
 *
 * @param local what a {@code let} names, or null for a guard
 */
public record Clause(Result.@Nullable Local local, Result value) {
  public boolean isGuard() {
    return local == null;
  }
}
