package dev.regraft.examples.joins;

import dev.regraft.annotations.Ir;

/** A plan of inner joins. Each table stands in it once. */
@Ir
public sealed interface Plan {
  record Scan(Table table) implements Plan {}

  record Filter(Plan input, Condition condition) implements Plan {}

  /** A hash join, which is a cross product if its condition is empty. */
  record Join(Plan build, Plan probe, Condition on) implements Plan {}
}
