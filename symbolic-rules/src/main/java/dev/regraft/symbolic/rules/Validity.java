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

  /** {@code x >= 3 && x < 4} is {@code x == 3}. */
  @Rule("for op in binary [And, Or] { node @ op(_, _) if Is.bool(node) }")
  static @Nullable UOp meetingBounds(BinaryOp op, UOp node) {
    boolean truth = op == BinaryOp.AND;
    List<Fact> facts = facts(node, truth);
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
  static @Nullable UOp underTheOthers(BinaryOp op, UOp node, UOp left) {
    boolean truth = op == BinaryOp.AND;
    List<Fact> facts = facts(node, truth);
    int split = conditions(left, op).size();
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
      facts.add(i, simpler == null ? own : Fact.of(simpler, truth));
      changed |= simpler != null;
    }
    return changed ? chain(op, facts) : null;
  }

  @Rule("Where(c, x @ !Const(_), y)")
  static @Nullable UOp thenUnderCondition(UOp c, UOp x, UOp y) {
    UOp simpler = new Assumptions(facts(c, true)).simplify(x);
    return simpler == null ? null : c.where(simpler, y);
  }

  @Rule("Where(c, x, y @ !Const(_))")
  static @Nullable UOp elseUnderCondition(UOp c, UOp x, UOp y) {
    UOp simpler = new Assumptions(facts(c, false)).simplify(y);
    return simpler == null ? null : c.where(x, simpler);
  }

  /** What is known where {@code condition} has the value {@code truth}. */
  private static List<Fact> facts(UOp condition, boolean truth) {
    List<Fact> facts = new ArrayList<>();
    for (UOp term : conditions(condition, truth ? BinaryOp.AND : BinaryOp.OR)) {
      facts.add(Fact.of(term, truth));
    }
    return facts;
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

  private static UOp chain(BinaryOp op, List<Fact> facts) {
    UOp chain = facts.get(0).condition();
    for (Fact fact : facts.subList(1, facts.size())) {
      chain = chain.apply(op, fact.condition());
    }
    return chain;
  }
}
