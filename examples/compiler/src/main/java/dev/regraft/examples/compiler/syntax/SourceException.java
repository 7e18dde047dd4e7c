package dev.regraft.examples.compiler.syntax;

/** A mistake in a program's text. The message starts with its line and column, as in "3:14: ". */
public final class SourceException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SourceException(int line, int column, String message) {
    super(line + ":" + column + ": " + message);
  }
}
