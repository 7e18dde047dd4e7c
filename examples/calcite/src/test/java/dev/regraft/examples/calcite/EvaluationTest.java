package dev.regraft.examples.calcite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.regraft.examples.calcite.Expressions.FLAG;
import static dev.regraft.examples.calcite.Expressions.NULLABLE_FLAG;
import static dev.regraft.examples.calcite.Expressions.NULLABLE_NUMBER;
import static dev.regraft.examples.calcite.Expressions.NUMBER;

import com.google.common.collect.Lists;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.calcite.rel.metadata.NullSentinel;
import org.apache.calcite.rex.RexInterpreter;
import org.apache.calcite.rex.RexNode;
import org.junit.jupiter.api.Test;

/** Calcite's own interpreter judges the rules, on every row of a small table. */
final class EvaluationTest {
  private static final Comparable<?> NULL = NullSentinel.INSTANCE;
  private static final List<List<Comparable<?>>> ROWS =
      Lists.<Comparable<?>>cartesianProduct(
          List.of(true, false), List.of(true, false, NULL), List.of(0, 1), List.of(0, 1, 2, NULL));

  @Test
  void everyRuleFiresAndNoValueChanges() {
    Set<RuleInfo> unused =
        new HashSet<>(SimplifyMatcher.INSTANCE.plus(NormalizeMatcher.INSTANCE).rules());
    Rewriter<RexNode, Object> pass =
        RexSimplifier.PASS.listener(firing -> unused.remove(firing.rule()));
    Expressions expressions = new Expressions(new Random(1));
    for (int i = Integer.getInteger("expressions", 8000); i > 0; i--) {
      RexNode before = expressions.condition(1 + i % 5);
      RexNode after = pass.rewrite(before);
      assertWithMessage("%s ~> %s", before, after).that(values(after)).isEqualTo(values(before));
      assertThat(RexIr.INSTANCE.equal(pass.rewrite(after), after)).isTrue();
    }
    assertThat(unused).isEmpty();
  }

  private static List<Object> values(RexNode node) {
    return ROWS.stream()
        .<Object>map(
            row ->
                RexInterpreter.evaluate(
                    node,
                    Map.of(
                        FLAG, row.get(0),
                        NULLABLE_FLAG, row.get(1),
                        NUMBER, row.get(2),
                        NULLABLE_NUMBER, row.get(3))))
        .toList();
  }
}
