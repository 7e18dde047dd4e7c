package dev.regraft.examples.compiler.ir;

/** The program that is run has recursed too deeply. */
public final class StackLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StackLimitException(String function) {
    super("the program's stack is full at a call of " + function + "; does its recursion end?");
  }
}
