package dev.regraft.examples.query.ir;

/** A comparison, as the outcomes that it accepts: one bit each for greater, equal and less. */
public enum Comparison {
  LT("<", 0b001),
  EQ("=", 0b010),
  LE("<=", 0b011),
  GT(">", 0b100),
  NE("<>", 0b101),
  GE(">=", 0b110);

  public final String symbol;
  private final int outcomes;

  Comparison(String symbol, int outcomes) {
    this.symbol = symbol;
    this.outcomes = outcomes;
  }

  /** Returns 1 if it holds for operands whose {@code compareTo} gives {@code order}, else 0. */
  public int test(int order) {
    return (outcomes >> (Integer.signum(order) + 1)) & 1;
  }

  /** Orders floats as SQL does: the two zeros are equal, and NaN is the greatest. */
  public static int order(double a, double b) {
    return Double.isNaN(a) || Double.isNaN(b)
        ? Double.compare(a, b)
        : (a > b ? 1 : 0) - (a < b ? 1 : 0);
  }

  /** Like {@link Long#compare}, in a form that compiles without branches. */
  public static int order(long a, long b) {
    return (a > b ? 1 : 0) - (a < b ? 1 : 0);
  }
}
