package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Operations on two equal operands. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    idempotent: (And | Or | Max | Min)(x, x) ~> x,
    subSelf:    Sub(x, x) if Is.integer(x) ~> Const(0),
    xorSelf:    Xor(x, x) if Is.integer(x) ~> Const(0),
    divSelf:    Idiv(x, x) if Is.divisor(x) ~> Const(1),
    modSelf:    Mod(x, x) if Is.divisor(x) ~> Const(0),
    reflexive:   (Eq | Le | Ge)(x, x) if Is.exact(x) ~> Const(true),
    irreflexive: (Ne | Lt | Gt)(x, x) if Is.exact(x) ~> Const(false),
    """)
final class SelfFolding {
  private SelfFolding() {}
}
