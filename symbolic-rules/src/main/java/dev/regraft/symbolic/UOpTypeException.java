package dev.regraft.symbolic;

/** An operation was given operands or attributes that it does not take. */
public final class UOpTypeException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  UOpTypeException(String message) {
    super(message);
  }
}
