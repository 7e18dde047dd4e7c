package dev.regraft.processor.diagnostic;

/** The sizes past which a rule is refused. The manual lists them. */
public final class Limits {
  public static final int NESTING = 64;
  public static final int PARTS = 2000;
  public static final int TERMS = 500;
  public static final int OPERATIONS = 60;
  public static final int VALUES = 256;
  public static final int FOR_COPIES = 4096;
  public static final int SWAPPED_CHILDREN = 4;
  public static final int SEARCHED_TERMS = 8;

  /** A method has 255 slots for parameters, and a long takes two. */
  public static final int LIVE_VALUES = 127;

  private Limits() {}

  /** Refuses a rule in which {@code count} is over {@code limit}. */
  public static void check(Span span, long count, int limit, String what) {
    if (count > limit) {
      throw exceeded(span, limit, what);
    }
  }

  public static Problem exceeded(Span span, int limit, String what) {
    return Problem.at(
        span, Tag.LIMIT, "more than " + limit + " " + what + "; split or simplify the rule");
  }
}
