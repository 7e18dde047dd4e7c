package dev.regraft.processor.tree;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** One way for one rule to match: the steps that are left, and what follows them. */
final class Row {
  final int rule;
  final List<Step> steps;
  final Decision end;

  /** The tests that could run now. Extractors wait until the structure has matched. */
  final List<Step.Test> ready;

  Row(int rule, List<Step> steps, Decision end) {
    this.rule = rule;
    this.steps = List.copyOf(steps);
    this.end = end;
    List<Step.Test> open = tests().filter(test -> Collections.disjoint(test.gates, steps)).toList();
    List<Step.Test> cheap = open.stream().filter(test -> !test.isCostly()).toList();
    ready = cheap.isEmpty() ? open : cheap;
  }

  private Stream<Step.Test> tests() {
    return steps.stream()
        .flatMap(step -> step instanceof Step.Test test ? Stream.of(test) : Stream.empty());
  }

  Row after(Step done) {
    return new Row(rule, steps.stream().filter(step -> step != done).toList(), end);
  }

  /** Returns whether no node matches both rows, so that their order makes no difference. */
  boolean excludes(Row other) {
    for (Step step : steps) {
      for (Step otherStep : other.steps) {
        if (step instanceof Step.Test a && otherStep instanceof Step.Test b && a.excludes(b)) {
          return true;
        }
      }
    }
    return false;
  }
}
