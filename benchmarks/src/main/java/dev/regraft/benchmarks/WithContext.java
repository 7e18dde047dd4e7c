package dev.regraft.benchmarks;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Var;
import java.util.List;

/** The twelve rules, and one that takes the values of some variables from a context. */
@RuleSet(ir = Expr.class, context = WithContext.Known.class, include = Twelve.class)
@Patterns("known: Var(id) if id < ctx.values().size() ~> Const(ctx.values().get(id))")
final class WithContext {
  /** The values of the first variables. */
  record Known(List<Long> values) {}

  /** A quarter of the sixteen variables. */
  static final Known KNOWN = new Known(List.of(0L, 1L, 5L, -3L));

  static class ByHand extends HandWritten {
    private final Known known;

    ByHand(Known known) {
      this.known = known;
    }

    @Override
    Expr variable(Var node) {
      return node.id() < known.values().size() ? new Const(known.values().get(node.id())) : node;
    }
  }
}
