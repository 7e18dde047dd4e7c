package dev.regraft.examples.query.rules;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Expr.Arithmetic;
import dev.regraft.examples.query.ir.Expr.Literal;
import dev.regraft.examples.query.ir.Node;
import dev.regraft.examples.query.ir.NodeIr;
import dev.regraft.examples.query.ir.TreeWalker;

/** Computes what does not depend on the row. A division by zero is left for the run to report. */
@RuleSet(ir = Node.class)
@Patterns(
    """
    pattern known() = Literal(_),

    foldArithmetic: e @ (Add | Sub | Mul)(@known, @known) ~> fold(e),
    foldDivision:   e @ (Div | Mod)(@known, @safeDivisor) ~> fold(e),
    foldComparison: e @ (Compare(_, @known, @known) | Between(@known, @known, @known)) ~> fold(e),
    foldLogic:      e @ ((And | Or)(@known, @known) | (Not | IsNull)(@known)) ~> fold(e),
    foldFunction:   e @ (Call(_, [@known..]) | Cast(@known, _) | Extract(_, @known)) ~> fold(e),

    andTrue:   And[x, Literal(Some(true))] ~> x,
    orFalse:   Or[x, Literal(Some(false))] ~> x,
    andFalse:  And[x, no @ Literal(Some(false))] if !canFail(x) ~> no,
    orTrue:    Or[x, yes @ Literal(Some(true))] if !canFail(x) ~> yes,
    notNot:    Not(Not(x)) ~> x,
    sameType:  Cast(x, type) if x.type() == type ~> x,

    caseTrue:   Case(Literal(Some(true)), x, _) ~> x,
    caseFalse:  Case(Literal(Some(false)), _, y) ~> y,
    filterTrue: Filter(input, Literal(Some(true))) ~> input,
    """)
final class Folding {
  private Folding() {}

  static Literal fold(Expr constant) {
    return new Literal(new TreeWalker(column -> null).evaluate(constant), constant.type());
  }

  @Extractor
  static boolean safeDivisor(Expr divisor) {
    return divisor instanceof Literal literal
        && !(literal.value() instanceof Number n && n.doubleValue() == 0);
  }

  static boolean canFail(Expr expr) {
    return NodeIr.INSTANCE.topologicalOrder(expr).stream()
        .anyMatch(
            node -> node instanceof Arithmetic e && e.op().divides() && !safeDivisor(e.right()));
  }
}
