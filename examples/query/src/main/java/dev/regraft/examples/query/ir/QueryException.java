package dev.regraft.examples.query.ir;

import dev.regraft.examples.query.ir.Expr.Arithmetic;

/** A mistake in a query, or a division by zero while it runs. */
public final class QueryException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public QueryException(Position position, String problem) {
    super("line " + position.line() + ", column " + position.column() + ": " + problem);
  }

  public static QueryException divisionByZero(Arithmetic division) {
    return new QueryException(division.position(), "division by zero");
  }
}
