package dev.regraft.symbolic.text;

/** A problem that cannot be read. The message is the cause, without the place. */
public final class SyntaxException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final int column;

  SyntaxException(int offset, String message) {
    super(message);
    this.column = offset + 1;
  }

  /** Where the fault is, counting characters from 1. */
  public int column() {
    return column;
  }
}
