package dev.regraft.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The name and source of a rule.
 *
 * @param name its method, its label, or else its pattern text
 * @param ruleSet the full name of the class that declares it; empty if it is written by hand
 * @param place its method, as in {@code foldAdd()}, or its line in the block, as in {@code line 3}
 * @param text the rule as it is written
 * @param location its file and line, as in {@code Algebra.java:12}; empty if the compiler did not
 *     tell them. Equality leaves it out, so that it does not depend on the compiler
 */
public record RuleInfo(String name, String ruleSet, String place, String text, String location) {
  /** Describes a rule whose file is not known. */
  public RuleInfo(String name, String ruleSet, String place, String text) {
    this(name, ruleSet, place, text, "");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleInfo that
        && Objects.equals(name, that.name)
        && Objects.equals(ruleSet, that.ruleSet)
        && Objects.equals(place, that.place)
        && Objects.equals(text, that.text);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, ruleSet, place, text);
  }

  /** Gives the location in the form of a stack frame, which the console of an IDE makes a link. */
  @Override
  public String toString() {
    if (location.isEmpty()) {
      return ruleSet.isEmpty() ? name : name + " (" + ruleSet + ", " + place + ")";
    }
    String method = place.endsWith("()") ? name : "rules";
    return name + " at " + ruleSet + "." + method + "(" + location + ")";
  }
}
