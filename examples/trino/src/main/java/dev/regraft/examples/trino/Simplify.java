package dev.regraft.examples.trino;

import static dev.regraft.engine.GraphRewrite.graphRewrite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import io.trino.sql.SqlFormatter;
import io.trino.sql.parser.SqlParser;

/** Rules that hold in three-valued logic, and need no types. None evaluates anything twice. */
@RuleSet(ir = Sql.class)
@Patterns(
    """
    pattern column() = Identifier { .. } | DereferenceExpression(Identifier { .. }, _),

    notNot:      NotExpression(NotExpression(x)) ~> x,
    notBool:     NotExpression(Bool(b)) ~> Bool(!b),
    notNull:     NotExpression(IsNullPredicate(x)) ~> IsNotNullPredicate(x),
    notNotNull:  NotExpression(IsNotNullPredicate(x)) ~> IsNullPredicate(x),
    notEqual:    NotExpression(Equal(a, b)) ~> NotEqual(a, b),
    notUnequal:  NotExpression(NotEqual(a, b)) ~> Equal(a, b),

    literalLast: Comparison(op, c @ Literal, x @ @column) ~> Comparison(op.flip(), x, c),
    inOne:       InPredicate(x, InListExpression([v])) ~> Equal(x, v),
    between:     BetweenPredicate(x @ @column, low, high)
                     ~> And([GreaterThanOrEqual(x, low), LessThanOrEqual(x, high)]),

    flatten:     Junction(op, [a.., Junction(op, inner), b..]) ~> Junction(op, [a.., inner.., b..]),
    andTrue:     And([a.., Bool(true), b..]) ~> And([a.., b..]),
    orFalse:     Or([a.., Bool(false), b..]) ~> Or([a.., b..]),

    oneArm:      SearchedCaseExpression([WhenClause(test, then)], otherwise)
                     ~> IfExpression(test, then, otherwise),
    coalesce:    CoalesceExpression([a.., CoalesceExpression(last)]) ~> CoalesceExpression([a.., last..]),

    joinOnTrue:  Join(INNER, left, right, Some(JoinOn(Bool(true)))) ~> Join(CROSS, left, right, None),
    whereTrue:   query @ QuerySpecification { where: Some(Bool(true)), .. }
                     ~> QuerySpecification { where: None, ..query },
    """)
public final class Simplify {
  private Simplify() {}

  /** Returns a statement after the rules, as Trino formats it. */
  public static String sql(String statement) {
    return SqlFormatter.formatSql(
        graphRewrite(SimplifyMatcher.INSTANCE, new SqlParser().createStatement(statement)));
  }
}
