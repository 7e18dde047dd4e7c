package dev.regraft.examples.calcite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.calcite.tools.Frameworks;
import org.apache.calcite.tools.Planner;
import org.apache.calcite.tools.RelRunners;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class OptimizerTest {
  private static final String TABLES =
      """
      WITH emp(id, dept, pay) AS (VALUES (1, 10, 5), (2, 10, 0), (3, 20, 7), (4, NULL, 9)),
           dept(id, floors) AS (VALUES (10, 1), (20, 3), (30, 2))
      """;

  /** Rules that the random plans must be able to tell from the right ones. */
  @RuleSet(ir = Calcite.class)
  @Patterns(
      """
      mergesAnError: Filter(Filter(input, a, v), b, _) ~> Filter(input, Plans.both(a, b), v),
      entersAnOuterJoin: Filter(Join(l, r, on, LEFT), c @ Input(0), _) if Plans.pure(on) && Plans.pure(c)
                         ~> Join(l, r, Plans.both(on, c), LEFT),
      """)
  static final class Mistakes {}

  @Test
  void randomPlansKeepTheirRowsAndEveryRuleFires() {
    Set<RuleInfo> unused = new HashSet<>(PlansMatcher.INSTANCE.rules());
    check(Optimizer.PASS.listener(firing -> unused.remove(firing.rule())));
    assertThat(unused).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"mergesAnError", "entersAnOuterJoin"})
  void findsTheMistakeThatIsLeftWithout(String rule) {
    PatternMatcher<Object, Object> wrong = OptimizerTest_MistakesMatcher.INSTANCE.without(rule);
    assertThat(assertThrows(AssertionError.class, () -> check(Rewriter.of(wrong))))
        .hasMessageThat()
        .startsWith("the rows of");
  }

  private static void check(Rewriter<Object, Object> pass) {
    RandomPlans plans = new RandomPlans(new Random(1));
    for (int i = Integer.getInteger("plans", 2000); i > 0; i--) {
      RelNode before = plans.plan(1 + i % 3);
      RelNode after = (RelNode) pass.rewrite(before);
      assertThat(after.getRowType()).isEqualTo(before.getRowType());
      if (!Evaluator.outcome(after).equals(Evaluator.outcome(before))) {
        assertWithMessage("the rows of\n%s~>\n%s", before.explain(), after.explain()).fail();
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          filterIntoJoin      | SELECT e.id FROM emp e, dept d WHERE e.dept = d.id AND NOT (d.floors < 2)
          filterPastOuterJoin | SELECT e.id, d.id FROM emp e LEFT JOIN dept d ON e.dept = d.id WHERE e.pay > 6 AND d.id IS NULL
          projectMerge        | SELECT twice + 1 FROM (SELECT pay + pay AS twice FROM emp)
          joinConditionDown   | SELECT id FROM dept WHERE id IN (SELECT e.dept FROM emp e, dept d WHERE e.dept = d.id AND d.floors > 1)
          filterIntoJoin      | SELECT id FROM dept o WHERE EXISTS (SELECT 1 FROM emp e, dept d WHERE e.dept = d.id AND d.id = o.id AND e.pay > 6)
          filterIntoJoin      | SELECT id, (SELECT COUNT(*) FROM emp e, dept d WHERE e.dept = d.id AND d.floors = 1) FROM dept
          """)
  void calciteGivesTheSameRows(String rule, String query) throws Exception {
    List<String> fired = new ArrayList<>();
    Object after =
        Optimizer.PASS.listener(firing -> fired.add(firing.rule().name())).rewrite(plan(query));

    List<String> expected = run(plan(query));
    assertThat(fired).contains(rule);
    assertThat(expected).isNotEmpty();
    assertThat(run((RelNode) after)).containsExactlyElementsIn(expected);
  }

  @Test
  void aConditionIsSimplifiedAndSplitBetweenTheSidesOfAJoin() throws Exception {
    RelNode plan =
        plan(
            "SELECT e.id FROM emp e, dept d WHERE NOT (e.dept <> d.id OR d.floors < 2) AND e.pay > 0");

    assertThat(
            RelOptUtil.toString(Optimizer.optimize(plan))
                .lines()
                .map(String::strip)
                .filter(line -> line.contains("condition")))
        .containsExactly(
            "LogicalJoin(condition=[=($1, $3)], joinType=[inner])",
            "LogicalFilter(condition=[>($2, 0)])",
            "LogicalFilter(condition=[>=($1, 2)])")
        .inOrder();
  }

  /** Calcite's own merging and simplifying are off, so that the rules have work to do. */
  private static RelNode plan(String query) throws Exception {
    SqlToRelConverter.Config asWritten =
        SqlToRelConverter.config()
            .withExpand(false)
            .withDecorrelationEnabled(false)
            .addRelBuilderConfigTransform(builder -> builder.withBloat(-1).withSimplify(false));
    try (Planner planner =
        Frameworks.getPlanner(
            Frameworks.newConfigBuilder()
                .defaultSchema(Frameworks.createRootSchema(true))
                .sqlToRelConverterConfig(asWritten)
                .build())) {
      return planner.rel(planner.validate(planner.parse(TABLES + query))).project();
    }
  }

  private static List<String> run(RelNode plan) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (PreparedStatement statement = RelRunners.run(plan);
        ResultSet result = statement.executeQuery()) {
      while (result.next()) {
        List<Object> row = new ArrayList<>();
        for (int i = 1; i <= plan.getRowType().getFieldCount(); i++) {
          row.add(result.getObject(i));
        }
        rows.add(row.toString());
      }
    }
    return rows;
  }
}
