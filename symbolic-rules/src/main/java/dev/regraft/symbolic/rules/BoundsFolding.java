package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.UOp;

/** An integer or boolean whose bounds leave it one value. */
@RuleSet(ir = UOp.class)
final class BoundsFolding {
  private BoundsFolding() {}

  @Rule(
      "node @ (Binary { .. } | Var { .. } | Unary { .. } | Ternary { .. } | Cast { .. }) if node.vmin() == node.vmax()")
  static UOp onlyValue(UOp node) {
    return Const.of(
        node.dtype().isBool() ? ConstValue.of(node.vmin() == 1) : ConstValue.of(node.vmin()),
        node.dtype());
  }
}
