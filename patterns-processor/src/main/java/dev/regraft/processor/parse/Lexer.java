package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits the text of rules into tokens. What it cannot read becomes an invalid token. */
final class Lexer {
  private static final List<String> SIGNS =
      List.of(">>>", "<~>", "~>", "=>", "->", "..", "==", "!=", "<=", ">=", "<<", ">>", "&&", "||");
  private static final String SINGLE_SIGNS = "()[]{},:.@|&^!~?+-*/%<>=";
  private static final String EXPONENT = "[-+]?\\d[\\d_]*";

  /** A point that another follows is not part of a number: {@code [0..]} is a run of zeros. */
  private static final Pattern NUMBER =
      Pattern.compile(
          String.join(
              "|",
              "0x[\\da-f_]*(\\.[\\da-f_]*)?p" + EXPONENT + "[fd]?",
              "0x[\\da-f_]+l?",
              "0b[01_]+l?",
              "(\\d[\\d_]*(\\.(?!\\.)[\\d_]*)?|\\.\\d[\\d_]*)(e" + EXPONENT + ")?[lfd]?"),
          Pattern.CASE_INSENSITIVE);

  /** A doubled backslash is matched too, so that its second half starts no escape. */
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");

  private static final int LONGEST_TOKEN = 4000;

  private final Source source;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private int at;

  private Lexer(Source source) {
    this.source = source;
    this.text = source.text();
  }

  static List<Token> split(Source source) {
    Lexer lexer = new Lexer(source);
    while (lexer.at < lexer.text.length()) {
      lexer.next();
    }
    int end = lexer.tokens.isEmpty() ? 0 : lexer.tokens.get(lexer.tokens.size() - 1).span().end();
    lexer.tokens.add(new Token(Token.Kind.END, "", "", new Span(source, end, end)));
    return lexer.tokens;
  }

  private void next() {
    int c = text.codePointAt(at);
    if (Character.isWhitespace(c)) {
      at++;
    } else if (text.startsWith("//", at)) {
      at = endOfLine();
    } else if (text.startsWith("/*", at)) {
      blockComment();
    } else if (isDigitAt(at) || (c == '.' && isDigitAt(at + 1))) {
      number();
    } else if (Character.isJavaIdentifierStart(c)) {
      name();
    } else if (c == '"' || c == '\'') {
      quoted((char) c);
    } else {
      sign(c);
    }
  }

  private boolean isDigitAt(int index) {
    return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
  }

  private int endOfLine() {
    return text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
  }

  private void blockComment() {
    int end = text.indexOf("*/", at + 2);
    if (end < 0) {
      add(Token.Kind.INVALID, text.length(), "this comment is never closed; end it with */");
    } else {
      at = end + 2;
    }
  }

  private void name() {
    int end = at;
    while (end < text.length()
        && Character.isJavaIdentifierPart(text.codePointAt(end))
        && !Character.isIdentifierIgnorable(text.codePointAt(end))) {
      end += Character.charCount(text.codePointAt(end));
    }
    String word = text.substring(at, end);
    boolean truth = word.equals("true") || word.equals("false");
    add(truth ? Token.Kind.LITERAL : Token.Kind.NAME, end, word.equals("true"));
  }

  private void sign(int c) {
    for (String sign : SIGNS) {
      if (text.startsWith(sign, at)) {
        add(Token.Kind.SIGN, at + sign.length(), "");
        return;
      }
    }
    if (SINGLE_SIGNS.indexOf(c) >= 0) {
      add(Token.Kind.SIGN, at + 1, "");
    } else {
      String advice = c == ';' ? "; separate rules with commas" : "; remove it";
      add(
          Token.Kind.INVALID,
          at + Character.charCount(c),
          "the character %s has no meaning here%s"
              .formatted(
                  c > ' ' && c <= '~' ? "'" + (char) c + "'" : "U+%04X".formatted(c), advice));
    }
  }

  private void number() {
    Matcher number = NUMBER.matcher(text).region(at, text.length());
    int end = number.lookingAt() ? number.end() : at + 1;
    try {
      add(Token.Kind.LITERAL, end, Numeral.parse(text.substring(at, end)));
    } catch (NumberFormatException e) {
      add(
          Token.Kind.INVALID,
          end,
          "this number is out of range, or starts with 0; write it in decimal or hexadecimal");
    }
  }

  private void quoted(char quote) {
    int limit = endOfLine();
    int end = at + 1;
    while (end < limit && text.charAt(end) != quote) {
      end += text.charAt(end) == '\\' ? 2 : 1;
    }
    if (end >= limit) {
      add(Token.Kind.INVALID, limit, "this quote is not closed on its line; close it");
      return;
    }
    try {
      String value = unescape(text.substring(at + 1, end));
      if (quote == '"') {
        add(Token.Kind.LITERAL, end + 1, value);
      } else if (value.length() == 1) {
        add(Token.Kind.LITERAL, end + 1, value.charAt(0));
      } else {
        add(Token.Kind.INVALID, end + 1, "single quotes hold one character; use double quotes");
      }
    } catch (IllegalArgumentException e) {
      add(
          Token.Kind.INVALID,
          end + 1,
          "this text has an escape that Java does not know; double the backslash");
    }
  }

  /** As in Java, Unicode escapes are read before the others. */
  private static String unescape(String written) {
    return UNICODE_ESCAPE
        .matcher(written)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1) == null
                        ? escape.group()
                        : Character.toString(Integer.parseInt(escape.group(1), 16))))
        .translateEscapes();
  }

  private void add(Token.Kind kind, int end, Object value) {
    Span span = new Span(source, at, end);
    tokens.add(
        end - at > LONGEST_TOKEN && kind != Token.Kind.INVALID
            ? new Token(Token.Kind.INVALID, "", "a name or literal may have 4,000 characters", span)
            : new Token(kind, text.substring(at, end), value, span));
    at = end;
  }
}
