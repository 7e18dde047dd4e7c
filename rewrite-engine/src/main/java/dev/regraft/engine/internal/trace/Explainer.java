package dev.regraft.engine.internal.trace;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.ShapeMatch;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.trace.Explanation.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds out why a rule does not fire on a node. */
public record Explainer<N>(FieldValues<N> values, N node) {
  /** How far a rule came, and the explanation for the user. */
  public record Finding(RuleInfo rule, Reason reason, String text) {}

  /** Explains the rule of this name that comes furthest. There must be one. */
  public Finding explain(Stream<Candidate<N>> rules, String name) {
    return rules
        .filter(candidate -> candidate.info().name().equals(name))
        .map(this::explain)
        .max(Comparator.comparing(Finding::reason))
        .orElseThrow();
  }

  // The outcome comes from the compiled rule. The pattern interpreter only adds the details.
  private Finding explain(Candidate<N> rule) {
    List<Trial<N>> attempts = new ArrayList<>();
    String result = rule.offer(/* alone= */ true, attempts::add);
    if (result != null) {
      return withOthers(rule, result);
    }
    Attempt.Outcome furthest =
        attempts.stream().map(Trial::outcome).max(Comparator.naturalOrder()).orElse(null);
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

  /** Explains a rule that fires by itself, and so can lose only to an earlier rule. */
  private Finding withOthers(Candidate<N> candidate, String result) {
    RuleInfo rule = candidate.info();
    List<Trial<N>> attempts = new ArrayList<>();
    String won = candidate.offer(/* alone= */ false, attempts::add);
    RuleInfo winner = won == null ? rule : attempts.get(attempts.size() - 1).rule();
    if (winner.equals(rule)) {
      String text = "%s fires on %s, and gives %s";
      return new Finding(
          rule, Reason.FIRES, text.formatted(rule.name(), values.print(node), result));
    }
    return because(
        rule,
        Reason.EARLIER_RULE_WINS,
        "it would give %s, but the earlier rule %s wins and gives %s"
            .formatted(result, winner, won));
  }

  private String mismatch(Candidate<N> rule) {
    FieldValues<N> known = rule.values();
    ShapeMatch<N> match = new ShapeMatch<>(known, rule.extractors());
    boolean alsoFails = match.match(rule.shape(), node, Bindings.NONE) == null;
    ShapeMatch.Mismatch mismatch = match.mismatch();
    if (!alsoFails || mismatch == null) {
      return "the pattern does not match";
    }
    return "%sexpected %s, found %s%s"
        .formatted(
            mismatch.path().isEmpty() ? "" : "at " + mismatch.path() + ": ",
            Shapes.print(known, mismatch.expected()),
            known.print(mismatch.found()),
            mismatch.remark().isEmpty() ? "" : "; " + mismatch.remark());
  }

  /** Lists the names of the first way to match. */
  private String bindings(Candidate<N> rule) {
    FieldValues<N> known = rule.values();
    Bindings found =
        new ShapeMatch<>(known, rule.extractors()).match(rule.shape(), node, Bindings.NONE);
    if (found == null || found.names().isEmpty()) {
      return "";
    }
    List<String> pairs =
        found.names().stream().map(name -> name + " = " + known.print(found.get(name))).toList();
    return "\n  with " + String.join(", ", pairs);
  }

  private Finding because(RuleInfo rule, Reason reason, String why) {
    return new Finding(
        rule, reason, rule.name() + " does not fire on " + values.print(node) + ":\n  " + why);
  }
}
