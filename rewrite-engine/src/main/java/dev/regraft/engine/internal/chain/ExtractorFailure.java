package dev.regraft.engine.internal.chain;

/** Carries what an extractor threw out through the index, which cannot declare it. */
public final class ExtractorFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  ExtractorFailure(Exception cause) {
    super(cause);
  }
}
