package dev.regraft.engine.internal.match;

import dev.regraft.engine.RuleException;
import dev.regraft.engine.RuleInfo;

/** Words the exceptions for rules that failed. */
public final class RuleFailures {
  private RuleFailures() {}

  /** Returns the exception for a result of another sort. Both nodes are given as printed. */
  public static RuleException wrongSort(RuleInfo rule, String node, String result, Class<?> sort) {
    return new RuleException(
        rule,
        "replaced %s with %s, which is not of the sort %s"
            .formatted(node, result, sort.getSimpleName()),
        null);
  }

  /** Returns the exception for what a rule threw at a node, which is given as printed. */
  public static RuleException threw(RuleInfo rule, String node, Throwable cause) {
    // A body may start a run of its own, and repeating each level's message would be quadratic.
    Throwable innermost = cause;
    int skipped = 0;
    while (innermost instanceof RuleException
        && innermost.getCause() instanceof RuleException deeper) {
      innermost = deeper;
      skipped++;
    }
    String through = skipped == 0 ? "" : ", through " + (skipped + 1) + " nested runs";
    return new RuleException(rule, "threw on " + node + through + ": " + innermost, cause);
  }
}
