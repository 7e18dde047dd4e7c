package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Signs move outward, and cancel. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    negNeg:       Neg(Neg(x)) ~> x,
    addNegated:   Add[x, Neg(y)] if Is.floating(x) ~> Sub(x, y),
    subNegated:   Sub(x, Neg(y)) ~> Add(x, y),
    mulMinusOne:  Mul(x, Const(-1.0)) ~> Neg(x),
    mulNegated:   Mul(Neg(x), Neg(y)) ~> Mul(x, y),
    fdivNegated:  Fdiv(Neg(x), Neg(y)) ~> Fdiv(x, y),
    modByNegated: Mod(x, Neg(y)) if Is.negatable(y) ~> Mod(x, y),
    modOfNegated: Mod(Neg(x), y) if Is.negatable(x) ~> Neg(Mod(x, y)),
    divByNegated: Idiv(x, Neg(y)) if Is.negatable(x) && Is.negatable(y) ~> Neg(Idiv(x, y)),
    divOfNegated: Idiv(Neg(x), y) if Is.negatable(x) ~> Neg(Idiv(x, y)),
    absOfSigned:  Abs(Neg(x)) if Is.floating(x) || Is.negatable(x) ~> Abs(x),
    absAbs:       Abs(inner @ Abs(_)) ~> inner,
    absOfNonNegative: Abs(x) if Is.nonNegative(x) ~> x,
    """)
final class Negation {
  private Negation() {}
}
