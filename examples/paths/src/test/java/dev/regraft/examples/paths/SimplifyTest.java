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
  private static final PatternMatcher<Node, Object> RULES = SimplifyMatcher.INSTANCE;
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
    List<PatternMatcher<Node, Object>> rules = separately(RULES);
    for (int seed = 0; seed < 3_000; seed++) {
      Node start = new RandomPaths(seed).next(1 + seed % 4).deferred();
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

  private static OverlapReport<Node> overlaps(PatternMatcher<Node, Object> rules) {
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
    List<PatternMatcher<Node, Object>> rules = separately(RULES);
    for (int seed = 0; seed < 1_000; seed++) {
      Collections.shuffle(rules, new Random(seed));
      PatternMatcher<Node, Object> shuffled = rules.stream().reduce((a, b) -> a.plus(b)).get();
      Node start = new RandomPaths(seed).next(9).deferred();
      Node expected = graphRewrite(RULES, start);
      assertThat(graphRewrite(shuffled, start)).isEqualTo(expected);
      assertThat(graphRewriteBottomUp(shuffled, start)).isEqualTo(expected);
    }
  }

  private static void assertSimplifies(Node before, Node after) {
    assertThat(graphRewrite(RULES, before)).isEqualTo(after);
  }

  private static void assertStays(Node node) {
    assertThat(graphRewrite(RULES, node)).isSameInstanceAs(node);
  }

  private static List<PatternMatcher<Node, Object>> separately(PatternMatcher<Node, Object> all) {
    List<String> names = all.rules().stream().map(RuleInfo::name).toList();
    List<PatternMatcher<Node, Object>> rules = new ArrayList<>();
    for (String name : names) {
      rules.add(all.without(names.stream().filter(n -> !n.equals(name)).toArray(String[]::new)));
    }
    return rules;
  }

  private static Set<Node> normalForms(
      Node node, List<PatternMatcher<Node, Object>> rules, Set<Node> seen) {
    Set<Node> forms = new HashSet<>();
    if (seen.add(node)) {
      List<Node> steps = steps(node, rules);
      if (steps.isEmpty()) {
        forms.add(node);
      }
      steps.forEach(next -> forms.addAll(normalForms(next, rules, seen)));
    }
    return forms;
  }

  /** Returns what one firing can make of the node: any rule, at any place. */
  private static List<Node> steps(Node node, List<PatternMatcher<Node, Object>> rules) {
    List<Node> steps = new ArrayList<>();
    for (PatternMatcher<Node, Object> rule : rules) {
      Node result = rule.apply(node, "no context");
      if (result != null) {
        steps.add(result);
      }
    }
    List<Node> children = NodeIr.INSTANCE.children(node);
    for (int i = 0; i < children.size(); i++) {
      for (Node child : steps(children.get(i), rules)) {
        List<Node> changed = new ArrayList<>(children);
        changed.set(i, child);
        steps.add(NodeIr.INSTANCE.withChildren(node, changed));
      }
    }
    return steps;
  }
}
