package dev.regraft.examples.query.ir;

import java.util.List;

/** A table, and the steps that are applied to it. */
public sealed interface Plan extends Node {
  record Scan(String table, Schema schema) implements Plan {}

  /** Keeps the rows where the predicate is true, so null counts as false. */
  record Filter(Plan input, Expr predicate) implements Plan {}

  record Select(Plan input, List<String> columns) implements Plan {}

  /** Overwrites the column of that name in its place, or else adds one at the end. */
  record WithColumn(Plan input, String name, Expr value) implements Plan {}

  /** Returns the steps in the order in which they run: a {@link Scan} first, and this one last. */
  default List<Plan> steps() {
    return NodeIr.INSTANCE.topologicalOrder(this).stream()
        .filter(Plan.class::isInstance)
        .map(Plan.class::cast)
        .toList();
  }
}
