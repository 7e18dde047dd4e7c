package dev.regraft.benchmarks;

import static java.util.Objects.requireNonNull;

import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.plan.hep.HepMatchOrder;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.RelNode;
import org.jspecify.annotations.Nullable;

/** {@link Twelve} for Calcite. One rule holds them all, which spares the planner eleven matches. */
final class HepRules extends RelOptRule {
  static final HepProgram PROGRAM =
      HepProgram.builder()
          .addMatchOrder(HepMatchOrder.BOTTOM_UP)
          .addRuleInstance(new HepRules())
          .build();

  @SuppressWarnings("deprecation")
  private HepRules() {
    super(operand(Rel.class, any()));
  }

  @Override
  public boolean matches(RelOptRuleCall call) {
    return rewrite(call.rel(0)) != null;
  }

  @Override
  public void onMatch(RelOptRuleCall call) {
    call.transformTo(requireNonNull(rewrite(call.rel(0))));
  }

  private static @Nullable RelNode rewrite(Rel node) {
    if (node.getInputs().isEmpty()) {
      return null;
    }
    Rel left = node.input(0);
    if (node.is("Neg")) {
      return left.is("Neg") ? left.input(0) : left.is("Const") ? node.constant(-left.value) : null;
    }
    Rel right = node.input(1);
    long identity = node.is("Add") || node.is("Sub") ? 0 : 1;
    boolean commutes = node.is("Add") || node.is("Mul");
    if (right.isConstant(identity)) {
      return left;
    } else if (commutes && left.isConstant(identity)) {
      return right;
    } else if (commutes && left.is("Const") && right.is("Const")) {
      return node.constant(node.is("Add") ? left.value + right.value : left.value * right.value);
    } else if (identity == 1) {
      return null;
    } else if (left.equals(right)) {
      // The planner has merged equal inputs into one vertex.
      return commutes ? node.make("Mul", node.getInput(0), node.constant(2)) : node.constant(0);
    }
    return right.is("Neg")
        ? node.make(commutes ? "Sub" : "Add", node.getInput(0), right.getInput(0))
        : null;
  }
}
