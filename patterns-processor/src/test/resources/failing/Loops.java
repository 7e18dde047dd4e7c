package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    swap: Add(x, y) ~> Add(y, x),
    widen: Cast(x, BYTE) ~> Cast(x, LONG),
    narrow: Cast(x, LONG) ~> Cast(x, BYTE),
    Neg(x) ~> Mul(Neg(x), Const(1)),
    meant: Div(x, y) ~> Div(y, x),
    """)
@SuppressWarnings("regraft:loop:meant")
final class Loops {}
