package dev.regraft.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules lead from a node back to that node, so it has no final form. If it names no rules, the
 * graph itself has a cycle.
 */
public final class RewriteLoopException extends RewriteException {
  private static final long serialVersionUID = 1;

  private final String[] rules;
  private final transient Object @Nullable [] nodes;

  /** Reports a cycle through these rules and nodes. */
  public RewriteLoopException(String message, List<String> rules, List<?> nodes) {
    super(message, null);
    this.rules = rules.toArray(new String[0]);
    this.nodes = nodes.toArray();
  }

  /** Returns the names of the rules that fire around the cycle, in order. */
  public List<String> rules() {
    return List.of(rules);
  }

  /** Returns the nodes around the cycle, in order. They do not survive serialization. */
  public List<Object> nodes() {
    return nodes == null ? List.of() : List.of(nodes);
  }
}
