package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.Firing;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Holds saturation with one rule to the rule's model. */
final class SaturationComparison {
  private final RandomRule rule;
  private final Saturator<Lang, Trail> saturator;
  private int results;

  SaturationComparison(RandomRule rule, PatternMatcher<Lang, Trail> alone) {
    this.rule = rule;
    saturator = Saturator.of(alone).withoutBackoff().timeout(Duration.ofDays(1));
  }

  /** Returns how many results of the model have been found in e-graphs. */
  int results() {
    return results;
  }

  void compare(Lang sample) {
    // In an e-graph equal terms are one object, which matters to the rest of a chain.
    Lang node = LangIr.INSTANCE.merge(sample);
    if (rule.text().contains("rewritten(")) {
      // The model of such a rule needs a run around it.
      return;
    }
    try {
      reachesEachResultInOneIteration(node);
      makesNoOtherUnion(node);
    } catch (ChainTerms.Unspecified e) {
      // The manual leaves the shape of this chain open.
    }
  }

  private void reachesEachResultInOneIteration(Lang node) {
    Saturator<Lang, Trail> once = saturator.maxIterations(1);
    for (Lang result : rule.results(node, new Trail()).distinct().limit(5).toList()) {
      assertWithMessage("%s", result).that(once.prove(node, result, new Trail()).holds()).isTrue();
      results++;
    }
    // With the check, a plain result is built by the matcher too, and is not just looked up.
    Saturation<Lang> lookedUp = once.run(node, new Trail());
    Saturation<Lang> built = once.distinct(leaf -> false).run(node, new Trail());
    assertThat(lookedUp.toString()).isEqualTo(built.toString());
  }

  private void makesNoOtherUnion(Lang node) {
    List<Firing<Lang>> firings = new ArrayList<>();
    saturator
        .maxIterations(2)
        .maxNodes(60)
        .distinct(leaf -> false)
        .listener(firings::add)
        .run(node, new Trail());
    for (Firing<Lang> firing : firings) {
      assertWithMessage("%s", firing)
          .that(rule.results(firing.before(), new Trail()).toList())
          .contains(firing.after());
    }
  }
}
