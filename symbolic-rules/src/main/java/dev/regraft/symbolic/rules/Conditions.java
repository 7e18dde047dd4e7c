package dev.regraft.symbolic.rules;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;

/** What follows from a condition. */
@PatternFunctions(ir = UOp.class)
interface Conditions {
  int MAX_FACTS = 24;

  /**
   * What is known where {@code condition} has the value {@code truth}. Of a long chain, nothing.
   */
  @Patterns(
      """
      And(p, q) if truth ~> both(facts(p, truth), facts(q, truth)),
      Or(p, q) if !truth ~> both(facts(p, truth), facts(q, truth)),
      _ ~> [fact(condition, truth)],
      """)
  List<Fact> facts(UOp condition, boolean truth);

  @Patterns(
      """
      Eq(x, y) ~> Fact.withOpposite(condition, truth, Ne(x, y), truth),
      Ne(x, y) ~> Fact.withOpposite(condition, truth, Eq(x, y), !truth),
      Not(p) ~> Fact.withOpposite(condition, truth, p, false),
      _ ~> Fact.of(condition, truth),
      """)
  Fact fact(UOp condition, boolean truth);

  static List<Fact> both(List<Fact> first, List<Fact> second) {
    List<Fact> all = new ArrayList<>(first);
    all.addAll(second);
    return first.isEmpty() || second.isEmpty() || all.size() > MAX_FACTS ? List.of() : all;
  }
}
