package dev.regraft.integration.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.RuleException;
import dev.regraft.integration.shapes.Query.And;
import dev.regraft.integration.shapes.Query.Bool;
import dev.regraft.integration.shapes.Query.Column;
import dev.regraft.integration.shapes.Query.Exists;
import dev.regraft.integration.shapes.Query.Filter;
import dev.regraft.integration.shapes.Query.Plan;
import dev.regraft.integration.shapes.Query.Scan;
import dev.regraft.integration.shapes.Query.Sort;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class SortsTest {
  private static final Plan TABLE = new Scan("t");
  private static final Column A = new Column("a");

  @RuleSet(ir = Query.class)
  @Patterns(
      """
      Filter(input, Bool(true)) ~> input,
      Filter(Filter(input, p), q) ~> Filter(input, And(p, q)),
      And[p, Bool(true)] ~> p,
      Exists(Sort(input, ..)) ~> Exists(input),
      """)
  static final class Rules {}

  @RuleSet(ir = Query.class)
  @Patterns("inline: Column(\"a\") ~> Bool(true)")
  static final class Faulty {
    @Rule("Exists(query)")
    static Query unwrap(Plan query) {
      return query;
    }
  }

  @Test
  void onePassCrossesSortsInBothDirections() {
    Plan inner = new Sort(new Filter(TABLE, new Bool(true)), List.of(A), Optional.empty());
    Query plan = new Filter(new Filter(TABLE, new And(new Bool(true), A)), new Exists(inner));
    assertThat(graphRewrite(SortsTest_RulesMatcher.INSTANCE, plan))
        .isEqualTo(new Filter(TABLE, new And(A, new Exists(TABLE))));
  }

  @Test
  void aResultOfTheWrongSortNamesItsRule() {
    for (Query query : List.of(new Filter(TABLE, new Exists(TABLE)), new Exists(TABLE))) {
      assertThat(fault(query).ruleName()).isEqualTo("unwrap");
      assertThat(fault(query)).hasMessageThat().contains("Scalar");
    }
  }

  @Test
  void aResultThatANarrowerFieldCannotHoldNamesItsRule() {
    assertThat(fault(new Sort(TABLE, List.of(A), Optional.empty())).ruleName()).isEqualTo("inline");
    assertThat(fault(new Sort(TABLE, List.of(), Optional.of(A))).ruleName()).isEqualTo("inline");
  }

  private static RuleException fault(Query query) {
    return assertThrows(
        RuleException.class, () -> graphRewrite(SortsTest_FaultyMatcher.INSTANCE, query));
  }
}
