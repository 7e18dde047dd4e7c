package dev.regraft.examples.paths;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.GraphRewrite.graphRewriteBottomUp;
import static dev.regraft.examples.paths.PathExpr.literal;
import static dev.regraft.examples.paths.PathExpr.parameter;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.testkit.OverlapChecker;
import dev.regraft.engine.testkit.OverlapReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class SimplifyTest {
  private static final PatternMatcher<PathExpr, Object> RULES = SimplifyMatcher.INSTANCE;
  private static final PathExpr A = parameter("a");

  @Test
  void parentCancelsOnlyOneRelativeSegment() {
    assertSimplifies(A.join("x").parent(), A);
    assertSimplifies(A.join("..").parent(), A);
    assertSimplifies(A.join("").parent(), A.parent());
    assertSimplifies(A.join("/x").parent(), literal("/"));
    assertStays(A.join("x/y").parent());
    assertStays(A.join(parameter("b")).parent());
  }

  @Test
  void laterSuffixReplacesOnlyOneSuffix() {
    assertSimplifies(A.withSuffix(".x").withSuffix(".y"), A.withSuffix(".y"));
    assertStays(A.withSuffix(".tar.gz").withSuffix(".y"));
    assertStays(A.withSuffix("").withSuffix(".y"));
  }

  @Test
  void literalsFoldAndNamesBecomeSiblings() {
    assertSimplifies(literal("x").join("y.c").withSuffix(".o"), literal("x/y.o"));
    assertSimplifies(A.join("x.c").withSuffix(".o"), A.join("x.o"));
    assertSimplifies(A.withSuffix(".x").withName("m").withName("n"), A.parent().join("n"));
  }

  @Test
  void everySequenceOfRewritesEndsInTheSameForm() {
    List<PatternMatcher<PathExpr, Object>> rules = separately(RULES);
    for (int seed = 0; seed < 3_000; seed++) {
      PathExpr start = new RandomPaths(seed).next(1 + seed % 4).deferred();
      assertWithMessage("%s", start)
          .that(normalForms(start, rules, new HashSet<>()))
          .containsExactly(graphRewrite(RULES, start));
    }
  }

  @Test
  void noTwoRulesConflict() {
    overlaps(RULES).assertPassed();
  }

  @Test
  void withoutFoldingParentsTheOrderWouldMatter() {
    assertThat(
            overlaps(RULES.without("foldParent")).conflicts().stream()
                .map(conflict -> conflict.outer().name() + " over " + conflict.inner().name()))
        .contains("parentOfJoin over foldJoin");
  }

  private static OverlapReport<PathExpr> overlaps(PatternMatcher<PathExpr, Object> rules) {
    return OverlapChecker.of(rules, List.of(A, parameter("b"), literal("x")))
        .attributes(Path.class, random -> Path.of(pick(RandomPaths.PARTS, random)))
        .attributes(String.class, random -> pick(RandomPaths.SUFFIXES, random))
        .instances(500)
        .run();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Test
  void shuffledRulesAgreeOnLargerExpressionsInBothDirections() {
    List<PatternMatcher<PathExpr, Object>> rules = separately(RULES);
    for (int seed = 0; seed < 1_000; seed++) {
      Collections.shuffle(rules, new Random(seed));
      PatternMatcher<PathExpr, Object> shuffled = rules.stream().reduce((a, b) -> a.plus(b)).get();
      PathExpr start = new RandomPaths(seed).next(9).deferred();
      PathExpr expected = graphRewrite(RULES, start);
      assertThat(graphRewrite(shuffled, start)).isEqualTo(expected);
      assertThat(graphRewriteBottomUp(shuffled, start)).isEqualTo(expected);
    }
  }

  private static void assertSimplifies(PathExpr before, PathExpr after) {
    assertThat(graphRewrite(RULES, before)).isEqualTo(after);
  }

  private static void assertStays(PathExpr node) {
    assertThat(graphRewrite(RULES, node)).isSameInstanceAs(node);
  }

  private static List<PatternMatcher<PathExpr, Object>> separately(
      PatternMatcher<PathExpr, Object> all) {
    List<String> names = all.rules().stream().map(RuleInfo::name).toList();
    List<PatternMatcher<PathExpr, Object>> rules = new ArrayList<>();
    for (String name : names) {
      rules.add(all.without(names.stream().filter(n -> !n.equals(name)).toArray(String[]::new)));
    }
    return rules;
  }

  private static Set<PathExpr> normalForms(
      PathExpr node, List<PatternMatcher<PathExpr, Object>> rules, Set<PathExpr> seen) {
    Set<PathExpr> forms = new HashSet<>();
    if (seen.add(node)) {
      List<PathExpr> steps = steps(node, rules);
      if (steps.isEmpty()) {
        forms.add(node);
      }
      steps.forEach(next -> forms.addAll(normalForms(next, rules, seen)));
    }
    return forms;
  }

  /** Returns what one firing can make of the node: any rule, at any place. */
  private static List<PathExpr> steps(PathExpr node, List<PatternMatcher<PathExpr, Object>> rules) {
    List<PathExpr> steps = new ArrayList<>();
    for (PatternMatcher<PathExpr, Object> rule : rules) {
      PathExpr result = rule.apply(node, "no context");
      if (result != null) {
        steps.add(result);
      }
    }
    List<PathExpr> children = PathExprIr.INSTANCE.children(node);
    for (int i = 0; i < children.size(); i++) {
      for (PathExpr child : steps(children.get(i), rules)) {
        List<PathExpr> changed = new ArrayList<>(children);
        changed.set(i, child);
        steps.add(PathExprIr.INSTANCE.withChildren(node, changed));
      }
    }
    return steps;
  }
}
