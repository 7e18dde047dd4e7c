package dev.regraft.processor.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Merges rows into a tree. A row joins the branch of an earlier one only if it excludes every row
 * that it overtakes, so guards and bodies run just as if the rules were tried one by one.
 */
final class TreeBuilder {
  /** Looking further ahead would make the time to compile quadratic. */
  private static final int MAX_OVERTAKEN = 48;

  private static final class Grouping {
    final Map<Set<?>, Step.Test> tests = new LinkedHashMap<>();
    final Map<Set<?>, List<Row>> rows = new HashMap<>();
    final Map<Row, Step.Test> taken = new HashMap<>();
    final Set<Object> keys = new HashSet<>();

    boolean admits(Step.Test test) {
      return tests.containsKey(test.keys)
          || tests.isEmpty()
          || (test.kind != Step.Test.Kind.OTHER && Collections.disjoint(keys, test.keys));
    }

    void add(Row row, Step.Test test) {
      tests.putIfAbsent(test.keys, test);
      keys.addAll(test.keys);
      rows.computeIfAbsent(test.keys, key -> new ArrayList<>()).add(row);
      taken.put(row, test);
    }
  }

  private TreeBuilder() {}

  static Decision build(List<Row> all) {
    List<Row> rows = new ArrayList<>(all);
    List<Decision> parts = new ArrayList<>();
    while (!rows.isEmpty()) {
      Row first = rows.get(0);
      if (first.ready.isEmpty()) {
        parts.add(alone(rows.remove(0)));
      } else {
        Grouping best = null;
        for (Step.Test test : first.ready) {
          Grouping grouping = group(rows, test);
          best = best == null || grouping.taken.size() > best.taken.size() ? grouping : best;
        }
        parts.add(branch(requireNonNull(best), first.rule));
        rows.removeIf(best.taken::containsKey);
      }
    }
    return parts.size() == 1 ? parts.get(0) : new Decision.Sequence(parts);
  }

  private static Grouping group(List<Row> rows, Step.Test model) {
    Grouping grouping = new Grouping();
    List<Row> overtaken = new ArrayList<>();
    for (Row row : rows) {
      Step.Test joining = null;
      for (Step.Test test : row.ready) {
        if (joining == null && test.asksAboutTheSameAs(model) && grouping.admits(test)) {
          joining = test;
        }
      }
      if (joining != null && overtaken.stream().allMatch(row::excludes)) {
        grouping.add(row, joining);
      } else if (overtaken.size() < MAX_OVERTAKEN) {
        overtaken.add(row);
      } else {
        break;
      }
    }
    return grouping;
  }

  private static Decision branch(Grouping grouping, int rule) {
    List<Decision.Case> cases = new ArrayList<>();
    grouping.tests.forEach(
        (keys, test) -> {
          List<Row> rows =
              requireNonNull(grouping.rows.get(keys)).stream()
                  .map(row -> row.after(requireNonNull(grouping.taken.get(row))))
                  .toList();
          cases.add(new Decision.Case(test, build(rows)));
        });
    return new Decision.Branch(cases, rule);
  }

  /** Builds a row that has ended, or whose next step is none that rules can share. */
  private static Decision alone(Row row) {
    if (row.steps.isEmpty()) {
      return row.end;
    }
    Step step = row.steps.get(0);
    Decision rest = build(List.of(row.after(step)));
    if (step instanceof Step.Loop loop) {
      return new Decision.Repeat(loop, rest);
    } else if (step instanceof Step.Negation negation) {
      return new Decision.Unless(build(List.of(negation.row)), rest);
    }
    Step.Choice choice = (Step.Choice) step;
    return new Decision.Fork(build(choice.ways), choice.join, rest);
  }
}
