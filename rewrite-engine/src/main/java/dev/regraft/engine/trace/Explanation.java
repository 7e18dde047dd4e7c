package dev.regraft.engine.trace;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.RuleNames;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.trace.Explainer;
import org.jspecify.annotations.Nullable;

/**
 * Why a rule does not fire on a node. {@link #toString} says it in words.
 *
 * <p>The node is taken as it is: its children are not rewritten first. Guards and bodies do run.
 */
public final class Explanation {
  /** How far the rule came, from the least to the most. */
  public enum Reason {
    PATTERN_MISMATCH,
    GUARD_FAILED,
    /** The body gave null or an empty {@code Optional}. */
    DECLINED,
    /** The result equals the node, which counts as declining. */
    UNCHANGED,
    /** The rule would fire, but one before it does. */
    EARLIER_RULE_WINS,
    FIRES
  }

  private final RuleInfo rule;
  private final Reason reason;
  private final String text;

  private Explanation(RuleInfo rule, Reason reason, String text) {
    this.rule = rule;
    this.reason = reason;
    this.text = text;
  }

  /**
   * Explains a rule that needs no context. Of several rules with this name, it takes the one that
   * comes furthest.
   *
   * @throws IllegalArgumentException if no rule has this name
   */
  public static <N> Explanation of(PatternMatcher<N, Object> matcher, String rule, N node) {
    return of(matcher, rule, node, new Object());
  }

  /** Explains a rule that has a context. */
  public static <N, C extends @Nullable Object> Explanation of(
      PatternMatcher<N, C> matcher, String rule, N node, C ctx) {
    return of(matcher, rule, node, ctx, node);
  }

  /** Explains a rule that counts uses, which it does in the graph below {@code root}. */
  public static <N, C extends @Nullable Object> Explanation of(
      PatternMatcher<N, C> matcher, String rule, N node, C ctx, N root) {
    RuleNames.require(matcher.rules(), rule);
    PostOrder.requireAcyclic(matcher.ir().access(), requireNonNull(node, "node"));
    Explainer.Finding finding =
        new Explainer<>(RuleList.of(matcher), new FieldValues<>(matcher.ir()), node, ctx, root)
            .explain(rule);
    return new Explanation(finding.rule(), finding.reason(), finding.text());
  }

  /** Returns the rule. */
  public RuleInfo rule() {
    return rule;
  }

  /** Returns how far it came. */
  public Reason reason() {
    return reason;
  }

  @Override
  public String toString() {
    return text;
  }
}
