package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Sums;
import dev.regraft.symbolic.linear.Totality;
import org.jspecify.annotations.Nullable;

/** {@code Where}. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    whereTrue:    Where(Const(true), x, _) ~> x,
    whereFalse:   Where(Const(false), _, y) ~> y,
    sameBranches: Where(_, x, x) ~> x,
    whereNot:     Where(Not(c), x, y) ~> Where(c, y, x),
    decidedThen:  Where(c, Where(c, x, _), y) ~> Where(c, x, y),
    decidedElse:  Where(c, x, Where(c, _, y)) ~> Where(c, x, y),
    sharedElse:   Where(c, Where(d, x, y), y) ~> Where(And(c, d), x, y),
    sharedThen:   Where(c, x, Where(d, x, y)) ~> Where(Or(c, d), x, y),
    whereIsOr:    Where(c, Const(true), y) ~> Or(c, y),
    whereIsAnd:   Where(c, x, Const(false)) ~> And(c, x),
    whereIsNot:   Where(c, Const(false), y) ~> And(Not(c), y),
    whereImplies: Where(c, x, Const(true)) ~> Or(Not(c), x),
    whereEqual:   Where(Eq[x, y], x, y) | Where(Ne[x, y], y, x) if Is.exact(x) ~> y,
    """)
final class Choices {
  private Choices() {}

  @Rule("for op in binary [*] { op(Where(c, a @ Const(_), b @ Const(_)), k @ Const(_)) }")
  static @Nullable UOp constantBranches(BinaryOp op, UOp c, UOp a, UOp b, UOp k) {
    return choice(c, a.apply(op, k), b.apply(op, k));
  }

  @Rule("for op in binary [*] { op(Where(c, a, b), Where(c, x, y)) }")
  static @Nullable UOp sameCondition(BinaryOp op, UOp c, UOp a, UOp b, UOp x, UOp y) {
    boolean folds =
        (a instanceof Const && x instanceof Const) || (b instanceof Const && y instanceof Const);
    return folds ? choice(c, a.apply(op, x), b.apply(op, y)) : null;
  }

  @Rule("sum @ (Add | Sub)(_, _) if Is.integer(sum)")
  static @Nullable UOp mergeChoices(UOp sum) {
    return Sums.mergeChoices(sum);
  }

  /** Both branches are evaluated everywhere, so neither may lack a value anywhere. */
  private static @Nullable UOp choice(UOp c, UOp then, UOp otherwise) {
    return Totality.hasValue(then) && Totality.hasValue(otherwise)
        ? c.where(then, otherwise)
        : null;
  }
}
