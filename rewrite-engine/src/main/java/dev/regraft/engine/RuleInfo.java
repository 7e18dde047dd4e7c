package dev.regraft.engine;

/**
 * The name and source of a rule.
 *
 * @param name its method, its label, or else its pattern text
 * @param ruleSet the full name of the class that declares it; empty if it is written by hand
 * @param place its method, as in {@code foldAdd()}, or its line in the block, as in {@code line 3}
 * @param text the rule as it is written
 */
public record RuleInfo(String name, String ruleSet, String place, String text) {
  @Override
  public String toString() {
    return ruleSet.isEmpty() ? name : name + " (" + ruleSet + ", " + place + ")";
  }
}
