package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Float algebra that may change rounding, the sign of a zero, or what NaN and infinity do. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    addFloatZero:  Add[x, Const(0.0)] ~> x,
    mulFloatZero:  Mul[_, Const(0.0) | Const(-0.0)] ~> Const(0),
    subFromZero:   Sub(Const(0.0), x) ~> Neg(x),
    subFloatSelf:  Sub(x, x) if Is.floating(x) ~> Const(0),
    fdivSelf:      Fdiv(x @ !Const(_), x) ~> Const(1),
    cancelSum:     Sub(Add[x, y], y) | Add[Sub(x, y), y] if Is.floating(x) ~> x,
    cancelProduct: Fdiv(Mul[x, y], y) | Mul[Fdiv(x, y), y] ~> x,
    fdivByConstant: Fdiv(x, c @ Const(!(0.0 | -0.0))) ~> Mul(x, Reciprocal(c)),
    subConstant:   Sub(x, c @ Const(_)) if Is.floating(x) ~> Add(x, Neg(c)),
    for op in binary [Add, Mul] {
      joinFloatConstants: op(op(x, a @ Const(_)), b @ Const(_)) if Is.floating(x) ~> op(x, op(a, b)),
      liftFloatConstant:  op[op(x, c @ Const(_)), y @ !Const(_)] if Is.floating(x) ~> op(op(x, y), c),
    }
    reciprocalTwice: Reciprocal(Reciprocal(x)) ~> x,
    inverseFunctions: Log2(Exp2(x)) | Exp2(Log2(x)) | Log(Exp(x)) | Exp(Log(x)) ~> x,
    squareOfRoot:  Square(Sqrt(x)) | Mul(Sqrt(x), Sqrt(x)) ~> x,
    powHalf:       Pow(x, Const(0.5)) ~> Sqrt(x),
    floatReflexive:   (Eq | Le | Ge)(x, x) ~> Const(true),
    floatIrreflexive: (Ne | Lt | Gt)(x, x) ~> Const(false),
    """)
final class FastMath {
  private FastMath() {}
}
