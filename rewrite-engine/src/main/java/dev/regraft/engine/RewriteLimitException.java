package dev.regraft.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules kept firing, without repeating, until a limit was reached or the heap ran out. */
public final class RewriteLimitException extends RewriteException {
  private static final long serialVersionUID = 1;

  private final LinkedHashMap<String, Long> busiestRules;

  /** Reports a limit, with the number of firings of the busiest rules. */
  public RewriteLimitException(
      String message, Map<String, Long> busiestRules, @Nullable Throwable cause) {
    super(message, cause);
    this.busiestRules = new LinkedHashMap<>(busiestRules);
  }

  /** Returns the names of the rules that fired most, with their counts, the busiest first. */
  public Map<String, Long> busiestRules() {
    return Collections.unmodifiableMap(busiestRules);
  }
}
