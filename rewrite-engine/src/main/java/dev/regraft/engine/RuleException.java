package dev.regraft.engine;

import org.jspecify.annotations.Nullable;

/** A rule threw, or gave a node that cannot stand where the matched one stood. */
public final class RuleException extends RewriteException {
  private static final long serialVersionUID = 1;

  private final String ruleName;

  /** Says what {@code rule} did wrong, in words that follow its name. */
  public RuleException(RuleInfo rule, String problem, @Nullable Throwable cause) {
    super("rule " + rule + " " + problem, cause);
    ruleName = rule.name();
  }

  /** Returns the name of the rule. */
  public String ruleName() {
    return ruleName;
  }
}
