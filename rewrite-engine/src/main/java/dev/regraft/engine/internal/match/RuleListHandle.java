package dev.regraft.engine.internal.match;

/**
 * The superclass of {@code PatternMatcher}. Through it {@link RuleList#of} gives the engine's other
 * packages the rules of a matcher, with no method that users could call.
 */
public abstract class RuleListHandle<N> {
  final RuleList<N> ruleList;

  protected RuleListHandle(RuleList<N> ruleList) {
    this.ruleList = ruleList;
  }
}
