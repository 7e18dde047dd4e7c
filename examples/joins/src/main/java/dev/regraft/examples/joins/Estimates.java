package dev.regraft.examples.joins;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;

/** What rules and the cost ask about a plan. Equal plans give the same answers. */
@PatternFunctions(ir = Plan.class)
interface Estimates {
  /** The set of the tables that it reads. */
  @Patterns(
      """
      Scan(table) ~> table.asSet(),
      Filter(input, _) ~> tables(input),
      Join(build, probe, _) ~> tables(build) | tables(probe),
      """)
  long tables(Plan plan);

  /** Its cardinality, with predicates taken as independent. */
  @Patterns(
      """
      Scan(table) ~> table.rows(),
      Filter(input, condition) ~> rows(input) * condition.selectivity(),
      Join(build, probe, on) ~> rows(build) * rows(probe) * on.selectivity(),
      """)
  double rows(Plan plan);

  /** The rows that its top operator handles. One that goes into a hash table counts twice. */
  @Patterns(
      """
      scan @ Scan(_) ~> rows(scan),
      Filter(input, _) ~> rows(input),
      join @ Join(build, probe, _) ~> 2 * rows(build) + rows(probe) + rows(join),
      """)
  double work(Plan plan);
}
