package dev.regraft.symbolic.syntax;

import dev.regraft.symbolic.BinaryOp;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The kinds of token. An infix operator has its operation, and Java's precedence. */
public enum Token {
  OR_ELSE("||", 1, BinaryOp.OR),
  AND_ALSO("&&", 2, BinaryOp.AND),
  OR("|", 3, BinaryOp.OR),
  XOR("^", 4, BinaryOp.XOR),
  AND("&", 5, BinaryOp.AND),
  EQ("==", 6, BinaryOp.EQ),
  NE("!=", 6, BinaryOp.NE),
  LT("<", 7, BinaryOp.LT),
  LE("<=", 7, BinaryOp.LE),
  GT(">", 7, BinaryOp.GT),
  GE(">=", 7, BinaryOp.GE),
  SHL("<<", 8, BinaryOp.SHL),
  SHR(">>", 8, BinaryOp.SHR),
  PLUS("+", 9, BinaryOp.ADD),
  MINUS("-", 9, BinaryOp.SUB),
  TIMES("*", 10, BinaryOp.MUL),
  SLASH("/", 10, BinaryOp.IDIV),
  PERCENT("%", 10, BinaryOp.MOD),
  BANG("!"),
  QUESTION("?"),
  COLON(":"),
  SEMICOLON(";"),
  ASSIGN("="),
  COMMA(","),
  DOTS(".."),
  OPEN("("),
  CLOSE(")"),
  OPEN_LIST("["),
  CLOSE_LIST("]"),
  NAME("a name"),
  INTEGER("an integer"),
  FLOAT("a float"),
  END("the end of the line");

  /** The precedence of {@code ?:}, below every infix operator. */
  public static final int CONDITIONAL = 0;

  /** The precedence of a prefix operator, above every infix one. */
  public static final int PREFIX = 11;

  private static final Map<BinaryOp, Token> INFIX = new EnumMap<>(BinaryOp.class);

  static {
    for (Token token : values()) {
      if (token.op != null) {
        INFIX.put(token.op, token);
      }
    }
    INFIX.put(BinaryOp.FDIV, SLASH);
  }

  public final String text;

  /** An infix operator, with the spaces that are printed around it. */
  public final String spaced;

  public final int precedence;
  public final @Nullable BinaryOp op;

  Token(String text) {
    this(text, -1, null);
  }

  Token(String text, int precedence, @Nullable BinaryOp op) {
    this.text = text;
    this.spaced = precedence == PREFIX - 1 ? text : " ".concat(text).concat(" ");
    this.precedence = precedence;
    this.op = op;
  }

  /** How {@code op} is written between operands, or null if it is written as a call. */
  public static @Nullable Token infix(BinaryOp op, boolean onBooleans) {
    if (onBooleans && (op == BinaryOp.AND || op == BinaryOp.OR)) {
      return op == BinaryOp.AND ? AND_ALSO : OR_ELSE;
    }
    return INFIX.get(op);
  }
}
