package dev.regraft.integration.matching;

import dev.regraft.engine.PatternMatcher;
import java.util.List;
import java.util.stream.Stream;

/** The same rules two ways: as models, which are tried one after another, and compiled. */
record Rules(List<RandomRule> models, PatternMatcher<Lang, Trail> matcher) {
  /** A rule with its result for some node. */
  record Fired(String rule, Lang result) {}

  /** Returns what the first model that fires gives, or null. */
  Fired applyModels(Lang node, Trail trail) {
    for (RandomRule rule : models) {
      Lang result = rule.apply(node, trail);
      if (result != null) {
        return new Fired(rule.name(), result);
      }
    }
    return null;
  }

  Rules plus(Rules other) {
    return new Rules(
        Stream.concat(models.stream(), other.models.stream()).toList(),
        matcher.plus(other.matcher));
  }

  Rules only(List<RandomRule> kept) {
    Stream<RandomRule> others = models.stream().filter(rule -> !kept.contains(rule));
    return new Rules(kept, matcher.without(others.map(RandomRule::name).toArray(String[]::new)));
  }

  @Override
  public String toString() {
    return RuleSources.text(models);
  }
}
