package dev.regraft.examples.calcite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;

/**
 * Pushes {@code NOT} down and flattens {@code AND} and {@code OR}. These rules see a node before
 * its children: from below, a parser's left-deep {@code OR} would be copied once for each term.
 */
@RuleSet(ir = Calcite.class)
@Patterns(
    """
    notNot:       Not(Not(x)) ~> x,
    notAnd:       Not(And(terms)) ~> Or([Not(x) for x in terms]),
    notOr:        Not(Or(terms)) ~> And([Not(x) for x in terms]),
    notIsNull:    Not(IsNull(x)) ~> IsNotNull(x),
    notIsNotNull: Not(IsNotNull(x)) ~> IsNull(x),

    for op in comparison [*] {
      // With NaN, a < b and a >= b can both be false.
      notCompare: Not(op(a @ !@floating, b @ !@floating)) ~> Comparison(op.negated(), a, b),
    }
    for op in junction [*] {
      flatten: op(terms @ [.., op(_), ..]) ~> op(flattened(op, terms)),
    }
    """)
final class Normalize {
  private Normalize() {}

  static List<RexNode> flattened(JunctionOp op, List<RexNode> terms) {
    List<RexNode> flat = new ArrayList<>();
    Deque<RexNode> pending = new ArrayDeque<>(terms);
    while (!pending.isEmpty()) {
      RexNode term = pending.pop();
      if (term instanceof RexCall call && Calcite.Junction.op(call) == op) {
        call.operands.reverse().forEach(pending::push);
      } else {
        flat.add(term);
      }
    }
    return flat;
  }
}
