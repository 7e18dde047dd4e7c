package dev.regraft.examples.query.syntax;

import dev.regraft.examples.query.ir.Position;
import dev.regraft.examples.query.ir.QueryException;

/** A piece of a query, as it is written: a string still has its quotes. */
record Token(Kind kind, String text, Position position) {
  enum Kind {
    WORD,
    NUMBER,
    STRING,
    SYMBOL,
    END
  }

  /** Keywords may be written in any case. */
  boolean is(String keyword) {
    return text.equalsIgnoreCase(keyword);
  }

  QueryException error(String problem) {
    return new QueryException(position, problem);
  }

  QueryException expected(String what) {
    return error("expected " + what + ", but found " + (kind == Kind.END ? "the end" : text));
  }
}
