package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Powers and rounding, where the result is the same to the bit. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    powZero:     Pow(_, @zero) ~> Const(1),
    powOne:      Pow(x, @one) ~> x,
    powTwo:      Pow(x, Const(2) | Const(2.0)) ~> Mul(x, x),
    powMinusOne: Pow(x, Const(-1.0)) ~> Reciprocal(x),
    oneToAny:    Pow(one @ @one, _) ~> one,
    twoToAny:    Pow(Const(2.0), x) ~> Exp2(x),
    squareOfSigned: Square(Neg(x) | Abs(x)) ~> Square(x),
    roundTwice:  (Trunc | Floor | Ceil | Round)(inner @ (Trunc | Floor | Ceil | Round)(_)) ~> inner,
    """)
final class Powers {
  private Powers() {}
}
