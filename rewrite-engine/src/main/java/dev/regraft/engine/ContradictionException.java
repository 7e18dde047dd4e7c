package dev.regraft.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Saturation has made two leaves equal that were declared distinct, so a rule is wrong. */
public final class ContradictionException extends RewriteException {
  private static final long serialVersionUID = 1;

  private final ArrayList<String> rules;

  /** Reports a contradiction, with the names of the rules that lead to it. */
  public ContradictionException(String message, List<String> rules) {
    super(message, null);
    this.rules = new ArrayList<>(rules);
  }

  /** Returns the names of the rules that lead from one leaf to the other, each once. */
  public List<String> rules() {
    return Collections.unmodifiableList(rules);
  }
}
