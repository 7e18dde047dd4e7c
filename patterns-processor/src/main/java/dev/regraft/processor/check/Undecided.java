package dev.regraft.processor.check;

/** Ends a question that is too hard or too costly. Nothing is reported without an answer. */
final class Undecided extends RuntimeException {
  private static final long serialVersionUID = 1;

  Undecided() {
    super(null, null, false, false);
  }
}
