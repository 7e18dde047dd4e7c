package dev.regraft.examples.joins;

import java.util.Arrays;

/**
 * One term of a condition.
 *
 * @param tables the set of those that it reads
 * @param selectivity the share of the rows that pass it
 */
public record Predicate(String text, long tables, double selectivity) {
  public static Predicate of(String text, double selectivity, Table... reads) {
    return new Predicate(
        text, Arrays.stream(reads).mapToLong(Table::asSet).reduce(0, (a, b) -> a | b), selectivity);
  }

  boolean readsOnly(long available) {
    return (tables & ~available) == 0;
  }
}
