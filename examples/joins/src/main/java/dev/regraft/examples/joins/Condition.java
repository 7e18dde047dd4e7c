package dev.regraft.examples.joins;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A conjunction. Its terms are sorted, so that two joins on the same predicates are the same e-node
 * however they came about.
 */
public record Condition(List<Predicate> terms) {
  public static final Condition TRUE = new Condition(List.of());

  private static final Comparator<Predicate> BY_TEXT = Comparator.comparing(Predicate::text);

  public Condition {
    Predicate[] sorted = terms.toArray(new Predicate[0]);
    Arrays.sort(sorted, BY_TEXT);
    terms = List.of(sorted);
  }

  Condition and(Condition other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    List<Predicate> both = new ArrayList<>(terms);
    both.addAll(other.terms);
    return new Condition(both);
  }

  /** Returns the terms that read only these tables. */
  Condition within(long tables) {
    return select(tables, true);
  }

  /** Returns the terms that read some other table. */
  Condition beyond(long tables) {
    return select(tables, false);
  }

  private Condition select(long tables, boolean within) {
    List<Predicate> selected = new ArrayList<>(terms);
    if (!selected.removeIf(term -> term.readsOnly(tables) != within)) {
      return this;
    }
    return selected.isEmpty() ? TRUE : new Condition(selected);
  }

  boolean isEmpty() {
    return terms.isEmpty();
  }

  double selectivity() {
    double product = 1;
    for (Predicate term : terms) {
      product *= term.selectivity();
    }
    return product;
  }

  @Override
  public String toString() {
    return isEmpty()
        ? "true"
        : terms.stream().map(Predicate::text).collect(Collectors.joining(" and "));
  }
}
