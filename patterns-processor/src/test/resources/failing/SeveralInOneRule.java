package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class)
@Patterns("""
    Add(Cnst(a), Nge(x)) ~> x,
    Div(x, Const(n)) if n ~> Mul(y, Const("n")),
    for op in binary [*] { op(x, y) ~> op(x) }
    """)
final class SeveralInOneRule {}
