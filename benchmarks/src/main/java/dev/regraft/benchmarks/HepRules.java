package dev.regraft.benchmarks;

import dev.regraft.benchmarks.Rel.Op;
import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.jspecify.annotations.Nullable;

/** {@link Twelve} for Calcite. One rule holds them all, which spares the planner eleven matches. */
final class HepRules extends RelOptRule {
  @SuppressWarnings("deprecation")
  HepRules() {
    super(operandJ(Rel.class, null, node -> !node.getInputs().isEmpty(), any()));
  }

  /**
   * A rule may decline here, so each rewrite is worked out once, and not in {@code matches} too.
   */
  @Override
  public void onMatch(RelOptRuleCall call) {
    RelNode result = rewrite(call.rel(0));
    if (result != null) {
      call.transformTo(result);
    }
  }

  private @Nullable RelNode rewrite(Rel node) {
    Rel left = node.input(0);
    if (node.op == Op.NEG) {
      return left.op == Op.NEG
          ? left.getInput(0)
          : left.op == Op.CONST ? node.constant(-left.value) : null;
    }
    Rel right = node.input(1);
    long identity = node.op == Op.ADD || node.op == Op.SUB ? 0 : 1;
    boolean commutes = node.op == Op.ADD || node.op == Op.MUL;
    if (right.isConstant(identity)) {
      return node.getInput(0);
    } else if (commutes && left.isConstant(identity)) {
      return node.getInput(1);
    } else if (commutes && left.op == Op.CONST && right.op == Op.CONST) {
      return node.constant(node.op == Op.ADD ? left.value + right.value : left.value * right.value);
    } else if (identity == 1) {
      return null;
    } else if (left.equals(right)) {
      // The planner has merged equal inputs into one vertex.
      return commutes ? node.make(Op.MUL, node.getInput(0), node.constant(2)) : node.constant(0);
    }
    return right.op == Op.NEG
        ? node.make(commutes ? Op.SUB : Op.ADD, node.getInput(0), right.getInput(0))
        : null;
  }
}
