package dev.regraft.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The name and source of a rule.
 *
 * @param name its label or method name, or else its class and line, such as {@code Algebra:3}
 * @param ruleSet the full name of the class that declares it; empty if it is written by hand
 * @param place its method, as in {@code foldAdd()}, or its line in the block, as in {@code line 3}
 * @param text the rule as it is written
 */
public record RuleInfo(String name, String ruleSet, String place, String text) {
  // A fifth component would break the record patterns of programs written against 0.1.0, so the
  // location is stored behind the place, after this character.
  private static final char BEFORE_LOCATION = '\0';

  /** Returns the rule's method, or its line in the block. */
  @Override
  public String place() {
    int end = place.indexOf(BEFORE_LOCATION);
    return end < 0 ? place : place.substring(0, end);
  }

  /**
   * Returns the rule's file and line, as in {@code Algebra.java:12}, or an empty string if the
   * compiler did not tell them. Equality leaves it out, so that it does not depend on the compiler.
   */
  public String location() {
    int end = place.indexOf(BEFORE_LOCATION);
    return end < 0 ? "" : place.substring(end + 1);
  }

  /** Returns an equal rule with this {@link #location}. */
  public RuleInfo at(String file, int line) {
    return new RuleInfo(name, ruleSet, place() + BEFORE_LOCATION + file + ":" + line, text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof RuleInfo that
            && name.equals(that.name)
            && ruleSet.equals(that.ruleSet)
            && place().equals(that.place())
            && text.equals(that.text));
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, ruleSet, text);
  }

  /** Gives the location in the form of a stack frame, which the console of an IDE makes a link. */
  @Override
  public String toString() {
    if (location().isEmpty()) {
      return ruleSet.isEmpty() ? name : name + " (" + ruleSet + ", " + place + ")";
    }
    String method = place().endsWith("()") ? name : "rules";
    return name + " at " + ruleSet + "." + method + "(" + location() + ")";
  }
}
