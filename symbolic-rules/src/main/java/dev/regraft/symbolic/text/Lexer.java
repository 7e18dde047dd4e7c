package dev.regraft.symbolic.text;

import dev.regraft.symbolic.syntax.Token;
import java.util.Locale;

/** Splits a line into tokens, one at a time. */
final class Lexer {
  private static final int QUOTED_CHARACTERS = 40;

  private final String line;
  private Token token = Token.END;
  private int start;
  private int end;

  Lexer(String line) {
    this.line = line;
    advance();
  }

  /** The offset of the next character that is neither space nor part of a comment. */
  static int skipSpace(String line, int from) {
    for (int at = from; at < line.length(); at++) {
      char c = line.charAt(at);
      if (c == '#') {
        int lineBreak = line.indexOf('\n', at);
        at = lineBreak < 0 ? line.length() : lineBreak;
      } else if (c > ' ' && c < 0x7F) {
        return at;
      } else if (c != ' '
          && c != 0xFEFF
          && !Character.isWhitespace(c)
          && !Character.isSpaceChar(c)) {
        return at;
      }
    }
    return line.length();
  }

  static boolean isName(String text) {
    return !text.isEmpty() && !isDigit(text.charAt(0)) && nameEnd(text, 0) == text.length();
  }

  static String quote(String text) {
    return "'"
        + (text.length() > QUOTED_CHARACTERS ? text.substring(0, QUOTED_CHARACTERS) + "..." : text)
        + "'";
  }

  Token token() {
    return token;
  }

  int offset() {
    return start;
  }

  String text() {
    return line.substring(start, end);
  }

  /** Whether the current token is a name with {@code in} or {@code =} after it. */
  boolean startsStatement() {
    int next = skipSpace(line, end);
    return token == Token.NAME
        && ((charAt(next) == '=' && charAt(next + 1) != '=')
            || (line.startsWith("in", next) && nameEnd(line, next) == next + 2));
  }

  /** Consumes the current token, and gives its text. */
  String take(Token expected) {
    String text = text();
    expect(expected);
    return text;
  }

  void expect(Token expected) {
    if (!accept(expected)) {
      throw unexpected(expected.compareTo(Token.NAME) < 0 ? quote(expected.text) : expected.text);
    }
  }

  boolean accept(Token wanted) {
    boolean found = token == wanted;
    if (found) {
      advance();
    }
    return found;
  }

  SyntaxException unexpected(String wanted) {
    String found = token == Token.END ? token.text : quote(text());
    return new SyntaxException(start, "expected " + wanted + ", found " + found);
  }

  void advance() {
    int next = skipSpace(line, end);
    if (next == line.length()) {
      start = end;
      token = Token.END;
      return;
    }
    start = next;
    char c = line.charAt(start);
    end = start + 1;
    if (isDigit(c)) {
      token = number();
    } else if (isLetter(c)) {
      end = nameEnd(line, end);
      token = Token.NAME;
    } else {
      token = symbol(c);
    }
  }

  private Token symbol(char c) {
    return switch (c) {
      case '+' -> Token.PLUS;
      case '-' -> Token.MINUS;
      case '*' -> Token.TIMES;
      case '/' -> Token.SLASH;
      case '%' -> Token.PERCENT;
      case '^' -> Token.XOR;
      case '?' -> Token.QUESTION;
      case ':' -> Token.COLON;
      case ';' -> Token.SEMICOLON;
      case ',' -> Token.COMMA;
      case '(' -> Token.OPEN;
      case ')' -> Token.CLOSE;
      case '[' -> Token.OPEN_LIST;
      case ']' -> Token.CLOSE_LIST;
      case '|' -> follows('|') ? Token.OR_ELSE : Token.OR;
      case '&' -> follows('&') ? Token.AND_ALSO : Token.AND;
      case '=' -> follows('=') ? Token.EQ : Token.ASSIGN;
      case '!' -> follows('=') ? Token.NE : Token.BANG;
      case '<' -> follows('<') ? Token.SHL : follows('=') ? Token.LE : Token.LT;
      case '>' -> follows('>') ? Token.SHR : follows('=') ? Token.GE : Token.GT;
      default -> {
        if (c == '.' && follows('.')) {
          yield Token.DOTS;
        }
        throw strayCharacter();
      }
    };
  }

  private SyntaxException strayCharacter() {
    int c = line.codePointAt(start);
    if (c == 0xFFFD) {
      return new SyntaxException(start, "unexpected bytes that are not UTF-8");
    }
    String shown =
        c > ' ' && c < 0x7F ? "'" + (char) c + "'" : String.format(Locale.ROOT, "U+%04X", c);
    return new SyntaxException(start, "unexpected character " + shown);
  }

  private boolean follows(char c) {
    boolean found = charAt(end) == c;
    end += found ? 1 : 0;
    return found;
  }

  private Token number() {
    int integerEnd = digitsEnd(end);
    end = integerEnd;
    if (charAt(end) == '.' && isDigit(charAt(end + 1))) {
      end = digitsEnd(end + 1);
    }
    if (charAt(end) == 'e' || charAt(end) == 'E') {
      int digits = end + (charAt(end + 1) == '-' || charAt(end + 1) == '+' ? 2 : 1);
      end = isDigit(charAt(digits)) ? digitsEnd(digits) : end;
    }
    if (isLetter(charAt(end))) {
      throw new SyntaxException(
          start, quote(line.substring(start, nameEnd(line, end))) + " is not a decimal number");
    }
    return end == integerEnd ? Token.INTEGER : Token.FLOAT;
  }

  private int digitsEnd(int from) {
    int at = from;
    while (isDigit(charAt(at))) {
      at++;
    }
    return at;
  }

  private static int nameEnd(String text, int from) {
    int at = from;
    while (at < text.length() && (isLetter(text.charAt(at)) || isDigit(text.charAt(at)))) {
      at++;
    }
    return at;
  }

  private char charAt(int at) {
    return at < line.length() ? line.charAt(at) : '\0';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }
}
