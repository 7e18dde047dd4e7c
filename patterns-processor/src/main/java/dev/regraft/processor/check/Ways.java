package dev.regraft.processor.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The ways in which a part of a pattern can match. Those that bind names alike count as one. */
final class Ways {
  private static final int MOST = 512;

  /**
   * What a way hands on to the rest of the pattern.
   *
   * @param names where each repeated name was first seen
   * @param postponed the conditions that wait until every name is bound
   */
  record Scope(Map<String, Place> names, List<Function<Scope, Formula>> postponed) {
    static final Scope EMPTY = new Scope(Map.of(), List.of());

    Scope binding(String name, Place place) {
      Map<String, Place> more = new HashMap<>(names);
      more.put(name, place);
      return new Scope(more, postponed);
    }

    Scope postponing(Function<Scope, Formula> condition) {
      List<Function<Scope, Formula>> more = new ArrayList<>(postponed);
      more.add(condition);
      return new Scope(names, more);
    }
  }

  private final Map<Scope, List<Formula>> conditions = new LinkedHashMap<>();

  static Ways of(Scope scope, Formula condition) {
    Ways ways = new Ways();
    ways.add(scope, condition);
    return ways;
  }

  private void add(Scope scope, Formula condition) {
    conditions.computeIfAbsent(scope, key -> new ArrayList<>()).add(condition);
    if (conditions.size() > MOST) {
      throw new Undecided();
    }
  }

  void addAll(Ways other) {
    other.conditions.forEach((scope, options) -> options.forEach(option -> add(scope, option)));
  }

  /** Returns the ways to match this part and then the next. */
  Ways then(Function<Scope, Ways> next) {
    Ways both = new Ways();
    conditions.forEach(
        (scope, options) -> {
          Formula first = Formula.join(false, options);
          next.apply(scope)
              .conditions
              .forEach(
                  (after, more) -> both.add(after, Formula.all(first, Formula.join(false, more))));
        });
    return both;
  }

  /** Returns the condition that there is a way, now that no more names will be bound. */
  Formula close() {
    List<Formula> closed = new ArrayList<>();
    conditions.forEach(
        (scope, options) -> {
          List<Formula> parts = new ArrayList<>(List.of(Formula.join(false, options)));
          Scope bound = new Scope(scope.names, List.of());
          scope.postponed.forEach(condition -> parts.add(condition.apply(bound)));
          closed.add(Formula.join(true, parts));
        });
    return Formula.join(false, closed);
  }
}
