package dev.regraft.processor.tree;

import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one or more sets as one tree.
 *
 * @param fires the leaves, in the order of the rules and of their ways to match
 * @param roots the operations that a rule can match, or null for any
 */
public record DecisionTree(
    List<CheckedRule> rules,
    Paths paths,
    Decision decision,
    List<Decision.Fire> fires,
    @Nullable Set<Op> roots) {
  /**
   * Returns the tree of {@code rules}, which are those of {@code set} and of any merged into it.
   */
  public static DecisionTree of(JavaTypes java, CheckedRuleSet set, List<CheckedRule> rules) {
    Paths paths = new Paths(set.ir());
    List<Row> rows = new ArrayList<>();
    List<Pattern> patterns = new ArrayList<>();
    for (int number = 0; number < rules.size(); number++) {
      Lowering lowering = new Lowering(java, set, paths, number, rules.get(number).owner());
      for (Variant variant : rules.get(number).variants()) {
        rows.addAll(lowering.rows(rules.get(number), variant));
        patterns.add(variant.pattern());
      }
    }
    Decision decision = MethodSplitter.fit(TreeBuilder.build(rows));
    List<Decision.Fire> fires = rows.stream().map(row -> (Decision.Fire) row.end).toList();
    return new DecisionTree(rules, paths, decision, fires, new Pattern.Or(patterns).rootOps());
  }
}
