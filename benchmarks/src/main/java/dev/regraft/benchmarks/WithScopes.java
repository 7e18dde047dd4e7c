package dev.regraft.benchmarks;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.benchmarks.WithContext.Known;
import java.util.List;

/** The rules of {@link WithContext}, with other values for the variables in each divisor. */
@RuleSet(ir = Expr.class, context = Known.class, include = WithContext.class)
@Patterns("scope Div(_, ^) ~> IN_DIVISOR")
final class WithScopes {
  static final Known IN_DIVISOR = new Known(List.of(2L, 1L));

  /** Has a visitor, and so a memo, for each of the two contexts. */
  static final class ByHand extends WithContext.ByHand {
    private final ByHand inDivisor;

    ByHand(Known known) {
      super(known);
      inDivisor = known.equals(IN_DIVISOR) ? this : new ByHand(IN_DIVISOR);
    }

    @Override
    Expr divisor(Expr node) {
      return inDivisor.visit(node);
    }
  }
}
