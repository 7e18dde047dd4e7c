package dev.regraft.benchmarks;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.benchmarks.Expr.Max;
import java.util.ArrayList;
import java.util.List;

/** The twelve rules and a list rule. */
@RuleSet(ir = Expr.class, include = Twelve.class)
@Patterns("splice: Max([before.., Max(inner), after..]) ~> Max([before.., inner.., after..])")
final class WithList {
  static final class ByHand extends HandWritten {
    /** The list is copied only from the first operand that changes. */
    @Override
    Expr max(Max node) {
      List<Expr> operands = node.operands();
      List<Expr> changed = null;
      for (int i = 0; i < operands.size(); i++) {
        Expr operand = visit(operands.get(i));
        if (changed == null) {
          if (operand == operands.get(i) && !(operand instanceof Max)) {
            continue;
          }
          changed = new ArrayList<>(2 * operands.size());
          for (int kept = 0; kept < i; kept++) {
            changed.add(operands.get(kept));
          }
        }
        if (operand instanceof Max inner) {
          changed.addAll(inner.operands());
        } else {
          changed.add(operand);
        }
      }
      return changed == null ? node : new Max(changed);
    }
  }
}
