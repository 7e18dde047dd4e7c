package dev.regraft.integration.scopes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;

@RuleSet(ir = Term.class, context = Env.class)
@Patterns(
    """
    bind: scope Let(name, value, ^) ~> ctx.bind(name, value),
    scope Lambda(name, ^) ~> ctx.hide(name),
    lookUp: Var(name) => ctx.lookUp(name),
    drop: Let(_, _, body) ~> body,
    fold: Add(Const(a), Const(b)) ~> Const(a + b),
    """)
final class Inline {}
