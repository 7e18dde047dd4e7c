package dev.regraft.engine.trace;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.probe.Bindings;
import dev.regraft.engine.probe.CompiledRule;
import dev.regraft.engine.probe.Core;
import dev.regraft.engine.probe.FieldValues;
import dev.regraft.engine.probe.RuleNames;
import dev.regraft.engine.probe.ShapeMatch;
import dev.regraft.engine.probe.Shapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
    Inquiry<N> inquiry =
        new Inquiry<>(
            matcher, new FieldValues<>(matcher.ir()), requireNonNull(node, "node"), ctx, root);
    return Core.get().rules(matcher).stream()
        .filter(candidate -> candidate.info().name().equals(rule))
        .map(inquiry::explain)
        .max(Comparator.comparing(Explanation::reason))
        .orElseThrow();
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

  private record Inquiry<N>(
      PatternMatcher<N, ?> matcher, FieldValues<N> values, N node, @Nullable Object ctx, N root) {
    // The compiled rule decides what happens. The interpreter only finds the words for it.
    Explanation explain(CompiledRule<N> rule) {
      List<Attempt<N>> attempts = new ArrayList<>();
      N result = Core.get().offer(rule.alone().get(), node, ctx, root, attempts::add);
      if (result != null) {
        return withOthers(rule.info(), result);
      }
      Attempt.Outcome furthest =
          attempts.stream().map(Attempt::outcome).max(Comparator.naturalOrder()).orElse(null);
      if (furthest == null) {
        return because(rule.info(), Reason.PATTERN_MISMATCH, mismatch(rule));
      }
      String matches =
          "the pattern matches" + (attempts.size() > 1 ? " in " + attempts.size() + " ways" : "");
      return switch (furthest) {
        case GUARD_FAILED ->
            because(
                rule.info(),
                Reason.GUARD_FAILED,
                matches + ", but the guard fails\n  " + rule.info().text() + bindings(rule));
        case DECLINED ->
            because(
                rule.info(), Reason.DECLINED, matches + ", but the body declines" + bindings(rule));
        default ->
            because(rule.info(), Reason.UNCHANGED, matches + ", but the result equals the node");
      };
    }

    private Explanation withOthers(RuleInfo rule, N result) {
      List<Attempt<N>> attempts = new ArrayList<>();
      N won = Core.get().offer(matcher, node, ctx, root, attempts::add);
      RuleInfo winner = won == null ? rule : attempts.get(attempts.size() - 1).rule();
      if (winner.equals(rule)) {
        String text = "%s fires on %s, and gives %s";
        return new Explanation(
            rule,
            Reason.FIRES,
            text.formatted(rule.name(), values.print(node), values.print(result)));
      }
      return because(
          rule,
          Reason.EARLIER_RULE_WINS,
          "it would give %s, but the earlier rule %s wins and gives %s"
              .formatted(values.print(result), winner, values.print(won)));
    }

    private String mismatch(CompiledRule<N> rule) {
      ShapeMatch<N> match = new ShapeMatch<>(values, rule.table());
      boolean agrees = match.match(rule.shape(), node, Bindings.NONE) == null;
      ShapeMatch.Mismatch mismatch = match.mismatch();
      if (!agrees || mismatch == null) {
        return "the pattern does not match";
      }
      return "%sexpected %s, found %s%s"
          .formatted(
              mismatch.path().isEmpty() ? "" : "at " + mismatch.path() + ": ",
              Shapes.print(values, mismatch.expected()),
              values.print(mismatch.found()),
              mismatch.remark().isEmpty() ? "" : "; " + mismatch.remark());
    }

    /** Lists the names of the first way to match. */
    private String bindings(CompiledRule<N> rule) {
      Bindings found =
          new ShapeMatch<>(values, rule.table()).match(rule.shape(), node, Bindings.NONE);
      if (found == null || found.names().isEmpty()) {
        return "";
      }
      List<String> pairs =
          found.names().stream().map(name -> name + " = " + values.print(found.get(name))).toList();
      return "\n  with " + String.join(", ", pairs);
    }

    private Explanation because(RuleInfo rule, Reason reason, String why) {
      return new Explanation(
          rule, reason, rule.name() + " does not fire on " + values.print(node) + ":\n  " + why);
    }
  }
}
