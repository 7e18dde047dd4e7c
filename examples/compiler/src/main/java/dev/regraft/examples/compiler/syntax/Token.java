package dev.regraft.examples.compiler.syntax;

/** A piece of a program's text, and where it starts. */
record Token(Kind kind, String text, int line, int column) {
  enum Kind {
    NAME,
    NUMBER,
    /** A keyword or a sign. */
    SYMBOL,
    END
  }

  SourceException error(String message) {
    return new SourceException(line, column, message);
  }

  SourceException expected(String what) {
    String found = kind == Kind.END ? "the end of the file" : "'" + text + "'";
    return error("expected " + what + ", but found " + found);
  }
}
