package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Integer and boolean operations whose result is zero. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    mulZero:     Mul[_, zero @ Const(0)] ~> zero,
    andZero:     And[_, zero @ @zero] ~> zero,
    zeroDivided: (Idiv | Mod)(zero @ Const(0), y) if Is.divisor(y) ~> zero,
    zeroShifted: (Shl | Shr)(zero @ Const(0), _) ~> zero,
    modOne:      Mod(_, Const(1)) ~> Const(0),
    mulAccByZero: MulAcc(_, Const(0), z) | MulAcc(Const(0), _, z) ~> z,
    """)
final class ZeroFolding {
  private ZeroFolding() {}
}
