package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.Evaluator;
import dev.regraft.symbolic.UOp;
import org.jspecify.annotations.Nullable;

/** Brings the constants of a chain together. Float sums and products keep their order. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    for op in binary [Max, Min, And, Or, Xor] {
      joinConstants: op(op(x, a @ Const(_)), b @ Const(_)) ~> op(x, op(a, b)),
      liftConstant:  op[op(x, c @ Const(_)), y @ !Const(_)] ~> op(op(x, y), c),
    }
    """)
final class Reassociation {
  private Reassociation() {}

  @Rule("for op in binary [Add, Mul] { op(op(x, Const(a)), Const(b)) if Is.integer(x) }")
  static @Nullable UOp joinIntegers(BinaryOp op, UOp x, ConstValue a, ConstValue b) {
    return Evaluator.binary(op, x.dtype(), a, b)
        .map(c -> x.apply(op, Const.of(c, x.dtype())))
        .orElse(null);
  }
}
