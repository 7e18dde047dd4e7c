package dev.regraft.examples.compiler.ir;

/** A binary operator. Each has a value for all operands, so arithmetic never has an effect. */
public enum Op {
  EQ("==", 1),
  NE("!=", 1),
  LT("<", 1),
  LE("<=", 1),
  GT(">", 1),
  GE(">=", 1),
  OR("|", 2),
  XOR("^", 3),
  AND("&", 4),
  SHL("<<", 5),
  SHR(">>", 5),
  ADD("+", 6),
  SUB("-", 6),
  MUL("*", 7),
  DIV("/", 7),
  REM("%", 7);

  public final String symbol;
  public final int precedence;

  Op(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  /** Computes as Java does on {@code long}, except for a division by zero. */
  public long apply(long a, long b) {
    return switch (this) {
      case EQ -> a == b ? 1 : 0;
      case NE -> a != b ? 1 : 0;
      case LT -> a < b ? 1 : 0;
      case LE -> a <= b ? 1 : 0;
      case GT -> a > b ? 1 : 0;
      case GE -> a >= b ? 1 : 0;
      case OR -> a | b;
      case XOR -> a ^ b;
      case AND -> a & b;
      case SHL -> a << b;
      case SHR -> a >> b;
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case DIV -> b == 0 ? 0 : a / b;
      case REM -> b == 0 ? a : a % b;
    };
  }
}
