package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Negation, complements, absorption and factoring. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    notNot:     Not(Not(x)) ~> x,
    andTrue:    And[x, Const(true)] ~> x,
    orTrue:     Or[_, always @ Const(true)] ~> always,
    sameAs:     Eq[x, Const(true)] | Ne[x, Const(false)] ~> x,
    oppositeOf: Eq[x, Const(false)] | (Ne | Xor)[x, Const(true)] ~> Not(x),
    xorIsNe:    Xor(x, y) if Is.bool(x) ~> Ne(x, y),
    contradiction:  (And | Eq)[x, Not(x)] if Is.bool(x) ~> Const(false),
    excludedMiddle: (Or | Ne)[x, Not(x)] if Is.bool(x) ~> Const(true),
    absorbOr:   And[x, Or[x, _]] ~> x,
    absorbAnd:  Or[x, And[x, _]] ~> x,
    neither:    And(Not(x), Not(y)) ~> Not(Or(x, y)),
    notBoth:    Or(Not(x), Not(y)) ~> Not(And(x, y)),
    factorAnd:  Or(And[x, y], And[x, z]) if Is.bool(x) ~> And(x, Or(y, z)),
    factorOr:   And(Or[x, y], Or[x, z]) if Is.bool(x) ~> Or(x, And(y, z)),
    for op in binary [Eq, Ne] {
      bothNegated: op(Not(x), Not(y)) ~> op(x, y),
    }
    """)
final class BooleanAlgebra {
  private BooleanAlgebra() {}
}
