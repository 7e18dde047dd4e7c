package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.parse.PatternSyntax;
import dev.regraft.processor.parse.RuleSyntax;
import dev.regraft.processor.rule.CheckedRuleSet;
import java.util.List;

/** Reads {@code p <~> q} as the two rules {@code p ~> q} and {@code q ~> p}. */
final class TwoWayRules {
  private TwoWayRules() {}

  /** Returns any other rule as it is. */
  static List<RuleSyntax> directions(SetScope scope, RuleSyntax rule) {
    PatternSyntax right = rule.otherSide();
    if (right == null) {
      return List.of(rule);
    } else if (scope.function != null || !CheckedRuleSet.declaresEqualities(scope.owner)) {
      throw Problem.at(
          rule.span(),
          Tag.SYNTAX,
          "<~> goes both ways, which only saturation can follow; write ~>, or move the rule to a"
              + " @RuleSet with equalities = true");
    }
    return List.of(
        rule.oneWay(rule.pattern(), PatternAsResult.ofSide(scope, rule, right)),
        rule.oneWay(right, PatternAsResult.ofSide(scope, rule, rule.pattern())));
  }
}
