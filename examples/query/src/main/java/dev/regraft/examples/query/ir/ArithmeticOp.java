package dev.regraft.examples.query.ir;

/** Java's arithmetic on {@code long} and {@code double}. Callers refuse a divisor of zero. */
public enum ArithmeticOp {
  ADD("+"),
  SUB("-"),
  MUL("*"),
  DIV("/"),
  MOD("%");

  public final String symbol;

  ArithmeticOp(String symbol) {
    this.symbol = symbol;
  }

  public boolean divides() {
    return this == DIV || this == MOD;
  }

  public long apply(long a, long b) {
    return switch (this) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case DIV -> a / b;
      case MOD -> a % b;
    };
  }

  public double apply(double a, double b) {
    return switch (this) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case DIV -> a / b;
      case MOD -> a % b;
    };
  }
}
