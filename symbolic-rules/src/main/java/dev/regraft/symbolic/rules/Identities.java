package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Operations with their neutral element. The float one of addition is -0.0. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    addZero:   Add[x, Const(0) | Const(-0.0)] ~> x,
    subZero:   Sub(x, @zero) ~> x,
    mulOne:    Mul[x, @one] ~> x,
    divOne:    (Idiv | Fdiv)(x, @one) ~> x,
    orZero:    (Or | Xor)[x, @zero] ~> x,
    shiftZero: (Shl | Shr)(x, Const(0)) ~> x,
    mulAccOne: MulAcc(x, @one, y) | MulAcc(@one, x, y) ~> Add(x, y),
    mulAccZero: MulAcc(x, y, Const(0) | Const(-0.0)) ~> Mul(x, y),
    """)
final class Identities {
  private Identities() {}
}
