package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Inequality;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One condition simplified under the others, and a branch under its condition. */
@RuleSet(ir = UOp.class, functions = Conditions.class)
final class Validity {
  private Validity() {}

  /** {@code x >= 3 && x < 4} is {@code x == 3}. */
  @Rule("for op in binary [And, Or] { node @ op(_, _) if Is.bool(node) }")
  static @Nullable UOp meetingBounds(BinaryOp op, UOp node, Conditions conditions) {
    boolean truth = op == BinaryOp.AND;
    List<Fact> facts = new ArrayList<>(conditions.facts(node, truth));
    for (int j = 1; j < facts.size(); j++) {
      for (int i = 0; i < j; i++) {
        Inequality a = facts.get(i).inequality();
        Inequality b = facts.get(j).inequality();
        UOp equation =
            a == null || b == null ? null : a.pinnedBy(b, truth ? BinaryOp.EQ : BinaryOp.NE);
        if (equation != null) {
          facts.set(i, Fact.of(equation, truth));
          facts.remove(j);
          return chain(op, facts);
        }
      }
    }
    return null;
  }

  @Rule("for op in binary [And, Or] { node @ op(left, _) if Is.bool(node) }")
  static @Nullable UOp underTheOthers(BinaryOp op, UOp node, UOp left, Conditions conditions) {
    boolean truth = op == BinaryOp.AND;
    List<Fact> facts = new ArrayList<>(conditions.facts(node, truth));
    int split = conditions.facts(left, truth).size();
    boolean changed = false;
    // One at a time: two conditions that each rely on the other could both be lost.
    for (int i = facts.size() - 1; i >= 0 && facts.size() > 1; i--) {
      // Each operand has been simplified by itself, so only the other one can bring news.
      List<Fact> news = i < split ? facts.subList(split, facts.size()) : facts.subList(0, split);
      if (!new Assumptions(news).bearOn(facts.get(i).condition())) {
        continue;
      }
      Fact own = facts.remove(i);
      UOp simpler = new Assumptions(facts).simplify(own.condition());
      facts.add(i, simpler == null ? own : conditions.fact(simpler, truth));
      changed |= simpler != null;
    }
    return changed ? chain(op, facts) : null;
  }

  @Rule("Where(c, x @ !Const(_), y) let known = facts(c, true)")
  static @Nullable UOp thenUnderCondition(UOp c, UOp x, UOp y, List<Fact> known) {
    UOp simpler = new Assumptions(known).simplify(x);
    return simpler == null ? null : c.where(simpler, y);
  }

  @Rule("Where(c, x, y @ !Const(_)) let known = facts(c, false)")
  static @Nullable UOp elseUnderCondition(UOp c, UOp x, UOp y, List<Fact> known) {
    UOp simpler = new Assumptions(known).simplify(y);
    return simpler == null ? null : c.where(x, simpler);
  }

  private static UOp chain(BinaryOp op, List<Fact> facts) {
    UOp chain = facts.get(0).condition();
    for (Fact fact : facts.subList(1, facts.size())) {
      chain = chain.apply(op, fact.condition());
    }
    return chain;
  }
}
