package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Inequality;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One condition simplified under the others, and a branch under its condition. */
@RuleSet(ir = UOp.class)
final class Validity {
  private static final int MAX_CONDITIONS = 24;

  private Validity() {}

  @Rule("for op in binary [And, Or] { node @ op(_, _) if Is.bool(node) }")
  static @Nullable UOp underTheOthers(BinaryOp op, UOp node) {
    List<UOp> conditions = conditions(node, op);
    // One at a time: two conditions that each rely on the other could both be lost.
    for (int i = conditions.size() - 1; i >= 0 && conditions.size() > 1; i--) {
      List<UOp> others = new ArrayList<>(conditions);
      UOp simpler = new Assumptions(others, op == BinaryOp.AND, others.remove(i)).simplify();
      if (simpler != null) {
        conditions.set(i, simpler);
        return chain(op, conditions);
      }
    }
    return null;
  }

  /** {@code x >= 3 && x < 4} is {@code x == 3}. */
  @Rule("for op in binary [And, Or] { op(x, y) if Is.bool(x) }")
  static @Nullable UOp meetingBounds(BinaryOp op, UOp x, UOp y) {
    Inequality a = Inequality.of(x);
    Inequality b = Inequality.of(y);
    if (a == null || b == null) {
      return null;
    }
    return op == BinaryOp.AND
        ? a.pinnedBy(b, BinaryOp.EQ)
        : a.negated().pinnedBy(b.negated(), BinaryOp.NE);
  }

  @Rule("Where(c, x, y)")
  static @Nullable UOp thenUnderCondition(UOp c, UOp x, UOp y) {
    UOp simpler = new Assumptions(conditions(c, BinaryOp.AND), true, x).simplify();
    return simpler == null ? null : c.where(simpler, y);
  }

  @Rule("Where(c, x, y)")
  static @Nullable UOp elseUnderCondition(UOp c, UOp x, UOp y) {
    UOp simpler = new Assumptions(conditions(c, BinaryOp.OR), false, y).simplify();
    return simpler == null ? null : c.where(x, simpler);
  }

  /** The terms of a chain of {@code op}. A very long chain is one term. */
  private static List<UOp> conditions(UOp root, BinaryOp op) {
    List<UOp> terms = new ArrayList<>(List.of(root));
    for (int i = 0; i < terms.size(); ) {
      if (terms.size() > MAX_CONDITIONS) {
        return List.of(root);
      } else if (terms.get(i) instanceof Binary b && b.op() == op) {
        terms.set(i, b.left());
        terms.add(i + 1, b.right());
      } else {
        i++;
      }
    }
    return terms;
  }

  private static UOp chain(BinaryOp op, List<UOp> terms) {
    UOp chain = terms.get(0);
    for (UOp term : terms.subList(1, terms.size())) {
      chain = chain.apply(op, term);
    }
    return chain;
  }
}
