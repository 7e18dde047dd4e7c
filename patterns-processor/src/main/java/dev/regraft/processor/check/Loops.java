package dev.regraft.processor.check;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Finds rules that never stop, by rewriting the most ordinary result of each rule as the engine
 * would. A guard, a method or any computed value ends the attempt, since it might end the loop.
 */
final class Loops {
  private static final int STEPS = 2_000;
  private static final int STEPS_PER_RULE = 8;
  private static final int LARGEST_SAMPLE = 400;

  /**
   * Growth is believed once it has gone round so often; an earlier rule may catch a larger node.
   */
  private static final int ROUNDS = 4;

  private record Copy(int rule, Variant variant) {}

  /** A rewrite whose result is still being rewritten. */
  private record Step(Sample from, Copy by) {}

  private final Samples samples;
  private final TypeMirror nodeType;
  private final Budget budget = new Budget();
  private final RuleIndex<Copy> index = new RuleIndex<>();
  private final Set<SortedSet<Integer>> loops = new LinkedHashSet<>();
  private final List<Step> open = new ArrayList<>();
  private final Set<Sample> finished = new HashSet<>();

  private Loops(Samples samples, TypeMirror nodeType) {
    this.samples = samples;
    this.nodeType = nodeType;
  }

  /** Returns the rules of each loop, in the order in which they are declared. */
  static List<List<CheckedRule>> in(List<CheckedRule> rules, Samples samples, TypeMirror nodeType) {
    Loops analysis = new Loops(samples, nodeType);
    for (int i = 0; i < rules.size(); i++) {
      for (Variant variant : rules.get(i).variants()) {
        analysis.index.add(variant.pattern(), new Copy(i, variant));
      }
    }
    for (Copy copy : analysis.index.all()) {
      if (copy.variant.clauses().isEmpty() && copy.variant.result().isExactBuild()) {
        analysis.follow(copy.variant, rules.size());
      }
    }
    return analysis.loops.stream().map(loop -> loop.stream().map(rules::get).toList()).toList();
  }

  private void follow(Variant variant, int ruleCount) {
    open.clear();
    finished.clear();
    budget.allow(STEPS + (long) STEPS_PER_RULE * ruleCount);
    try {
      Map<String, Sample> names = new HashMap<>();
      Sample matched = samples.matching(variant.pattern(), nodeType, names);
      visit(bounded(samples.evaluate(variant.result(), nodeType, names, matched)));
    } catch (Undecided e) {
      // Either a loop has been noted, or there is no telling.
    }
  }

  private Sample visit(Sample start) {
    if (finished.contains(start)) {
      return start;
    }
    int outer = open.size();
    Sample node = withChildrenVisited(start);
    for (Sample next = rewrite(node); next != null; next = rewrite(node)) {
      node = withChildrenVisited(next);
    }
    open.subList(outer, open.size()).clear();
    finished.add(node);
    return node;
  }

  private Sample withChildrenVisited(Sample sample) {
    if (!(sample instanceof Sample.Node node)) {
      return sample;
    }
    List<Sample> values = new ArrayList<>(node.inside());
    List<Field> fields = node.op().owner().fields();
    for (int i = 0; i < values.size(); i++) {
      Sample value = values.get(i);
      Field field = fields.get(i);
      if (field.arity() == Field.Arity.NESTED) {
        continue;
      }
      if (field.isChild() && value instanceof Sample.Items items) {
        values.set(i, new Sample.Items(items.inside().stream().map(this::visit).toList()));
      } else if (field.isChild() && !value.equals(Sample.Constant.ABSENT)) {
        boolean isNode = field.arity() == Field.Arity.ONE || field.isNullable();
        values.set(i, isNode ? visit(value) : value);
      }
    }
    return bounded(new Sample.Node(node.op(), values));
  }

  private @Nullable Sample rewrite(Sample node) {
    Set<Op> roots = node instanceof Sample.Node known ? Set.of(known.op()) : Set.of();
    SampleMatcher matcher = new SampleMatcher(samples, budget);
    List<Sample> results = new ArrayList<>();
    for (Copy copy : index.at(roots, node.constants().toList())) {
      Variant variant = copy.variant;
      if (matcher.matches(
          variant.pattern(), node, nodeType, names -> fires(variant, names, node, results))) {
        noteStep(new Step(node, copy));
        return results.get(0);
      }
    }
    return null;
  }

  private boolean fires(
      Variant rule, Map<String, Sample> names, Sample node, List<Sample> results) {
    if (!rule.clauses().isEmpty()) {
      throw new Undecided();
    }
    Sample result = bounded(samples.evaluate(rule.result(), nodeType, names, node));
    return !result.equals(node) && !result.equals(Sample.Constant.ABSENT) && results.add(result);
  }

  /** It is a loop if a node comes back, or keeps coming back with more inside it. */
  private void noteStep(Step step) {
    Step later = step;
    int rounds = 0;
    for (int i = open.size() - 1; i >= 0; i--) {
      Step earlier = open.get(i);
      if (earlier.by.rule == step.by.rule
          && earlier.from.generalizes(later.from, new HashMap<>())) {
        later = earlier;
        if (++rounds == ROUNDS || earlier.from.equals(step.from)) {
          SortedSet<Integer> loop = new TreeSet<>();
          open.subList(i, open.size()).forEach(member -> loop.add(member.by.rule));
          loops.add(loop);
          throw new Undecided();
        }
      }
    }
    if (open.size() > LARGEST_SAMPLE / 4) {
      throw new Undecided();
    }
    open.add(step);
  }

  private Sample bounded(Sample sample) {
    countDown(sample, LARGEST_SAMPLE);
    return sample;
  }

  private int countDown(Sample sample, int allowed) {
    budget.spend();
    int left = allowed - 1;
    if (left < 0) {
      throw new Undecided();
    }
    for (Sample inner : sample.inside()) {
      left = countDown(inner, left);
    }
    return left;
  }
}
