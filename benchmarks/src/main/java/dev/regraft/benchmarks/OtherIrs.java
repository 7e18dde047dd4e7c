package dev.regraft.benchmarks;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.GraphRewrite;
import java.util.List;
import java.util.Random;

/** Two more IRs, to spoil the type profiles inside the engine as a large compiler would. */
final class OtherIrs {
  @Ir
  sealed interface Logic {
    record Atom(int id) implements Logic {}

    record Not(Logic operand) implements Logic {}

    record And(Logic left, Logic right) implements Logic {}
  }

  @RuleSet(ir = Logic.class)
  @Patterns("Not(Not(x)) ~> x, And(x, x) ~> x, And(x, Not(y @ Atom(0))) ~> And(y, x)")
  static final class LogicRules {}

  @Ir
  sealed interface Plan {
    record Scan(int table) implements Plan {}

    record Limit(Plan input, int rows) implements Plan {}

    record Union(Plan left, Plan right) implements Plan {}
  }

  @RuleSet(ir = Plan.class)
  @Patterns("Limit(Limit(x, a), b) ~> Limit(x, Math.min(a, b)), Union(x, x) ~> x")
  static final class PlanRules {}

  private OtherIrs() {}

  /** Rewrites a graph of about so many nodes in each IR. */
  static List<Object> exercise(int nodes, Random random) {
    return List.of(
        GraphRewrite.graphRewrite(OtherIrs_LogicRulesMatcher.INSTANCE, logic(nodes, random)),
        GraphRewrite.graphRewrite(OtherIrs_PlanRulesMatcher.INSTANCE, plan(nodes, random)));
  }

  private static Logic logic(int nodes, Random random) {
    if (nodes <= 1) {
      return new Logic.Atom(random.nextInt(4));
    }
    return random.nextInt(3) == 0
        ? new Logic.Not(logic(nodes - 1, random))
        : new Logic.And(logic(nodes / 2, random), logic(nodes / 2, random));
  }

  private static Plan plan(int nodes, Random random) {
    if (nodes <= 1) {
      return new Plan.Scan(random.nextInt(4));
    }
    return random.nextInt(3) == 0
        ? new Plan.Limit(plan(nodes - 1, random), random.nextInt(100))
        : new Plan.Union(plan(nodes / 2, random), plan(nodes / 2, random));
  }
}
