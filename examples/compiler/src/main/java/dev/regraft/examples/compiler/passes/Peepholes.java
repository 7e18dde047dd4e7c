package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;
import java.util.OptionalLong;

/** Algebra that holds everywhere, with wrap-around. No rule copies an operand. */
@RuleSet(ir = Expr.class)
@Patterns(
    """
    fold:        Binary(op, Const(a), Const(b)) ~> Const(op.apply(a, b)),

    // Constants move to the right and outwards, where they meet, or become an address's offset.
    for op in [Add, Mul, And, Or, Xor, Eq] {
      constantLast: op(c @ Const(_), x) ~> op(x, c),
    },
    for op in [Add, Mul, And, Or, Xor] {
      combine:   op(op(x, Const(a)), Const(b)) ~> op(x, Const(op.apply(a, b))),
    },
    subtract:    Sub(x, Const(c)) ~> Add(x, Const(-c)),
    offsetLast:  Add(Add(x, c @ Const(_)), y) | Add(x, Add(y, c @ Const(_))) ~> Add(Add(x, y), c),
    solve:       Eq(Add(x, Const(a)), Const(b)) ~> Eq(x, Const(b - a)),

    neutral:     (Add | Or | Xor | Shl | Shr)(x, Const(0)) | (Mul | Div)(x, Const(1)) ~> x,
    absorb:      (Mul | And)(_, zero @ Const(0)) ~> zero,
    idempotent:  (And | Or)(x, x) ~> x,
    cancel:      (Sub | Xor | Lt)(x, x) ~> Const(0),
    reflexive:   Eq(x, x) ~> Const(1),
    addThenSub:  Sub(Add[x, y], y) ~> x,
    notNot:      @not(@not(test @ (Eq | Lt)(_, _))) ~> test,
    multiply:    Mul(x, @powerOfTwo(k)) ~> Shl(x, Const(k)),
    """)
public final class Peepholes {
  private Peepholes() {}

  /** Gives the exponent. The least number has one bit too, but is no power of two. */
  @Extractor
  static OptionalLong powerOfTwo(Expr.Const c) {
    return c.value() > 0 && Long.bitCount(c.value()) == 1
        ? OptionalLong.of(Long.numberOfTrailingZeros(c.value()))
        : OptionalLong.empty();
  }
}
