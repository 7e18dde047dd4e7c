package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Span;

/**
 * A word or sign of the pattern language.
 *
 * @param value a literal's value, or what is wrong with an invalid token
 */
record Token(Kind kind, String text, Object value, Span span) {
  enum Kind {
    NAME,
    LITERAL,
    SIGN,
    INVALID,
    END
  }

  boolean is(String expected) {
    return (kind == Kind.SIGN || kind == Kind.NAME) && text.equals(expected);
  }

  boolean isName() {
    return kind == Kind.NAME;
  }

  /** Returns 1 if it opens a bracket, -1 if it closes one, and otherwise 0. */
  int nesting() {
    return is("(") || is("[") || is("{") ? 1 : is(")") || is("]") || is("}") ? -1 : 0;
  }
}
