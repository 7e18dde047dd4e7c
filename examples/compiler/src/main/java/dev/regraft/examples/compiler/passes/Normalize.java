package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.compiler.ir.Expr;

/**
 * Names each operand that is not plain arithmetic, in the order of evaluation. After this, lets
 * alone say what happens when, and a rule may drop or reorder operands as it likes.
 */
@RuleSet(ir = Expr.class)
@Patterns(
    """
    // Children come first, so arithmetic with a step inside it has become a let by now.
    pattern step(e) = e @ !(@atom | Binary { .. }),

    nameLeft:     Binary(op, @step(a), b) let t = Var("t") ~> Let(t, a, Binary(op, t, b)),
    nameRight:    Binary(op, a, @step(b)) let t = Var("t") ~> Let(t, b, Binary(op, a, t)),
    nameTest:     If(@step(test), a, b)   let t = Var("t") ~> Let(t, test, If(t, a, b)),
    nameSource:   Load(@step(p))          let t = Var("t") ~> Let(t, p, Load(t)),
    nameTarget:   Store(@step(p), v)      let t = Var("t") ~> Let(t, p, Store(t, v)),
    nameStored:   Store(p, v @ !@atom)    let t = Var("t") ~> Let(t, v, Store(p, t)),
    nameArgument: Call(f, [before.., @step(a), after..]) let t = Var("t")
        ~> Let(t, a, Call(f, [before.., t, after..])),

    // Two comparisons are enough.
    notEqual:     Ne(a, b) ~> @not(Eq(a, b)),
    greater:      Gt(a, b) ~> Lt(b, a),
    atMost:       Le(a, b) ~> @not(Lt(b, a)),
    atLeast:      Ge(a, b) ~> @not(Lt(a, b)),
    """)
public final class Normalize {
  private Normalize() {}
}
