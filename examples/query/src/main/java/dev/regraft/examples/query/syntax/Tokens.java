package dev.regraft.examples.query.syntax;

import dev.regraft.examples.query.ir.Position;
import dev.regraft.examples.query.ir.QueryException;
import dev.regraft.examples.query.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a query into tokens, and hands them out in order. */
final class Tokens {
  /** This bounds how deep an expression gets, even when the rules merge filters. */
  static final int MAX_TOKENS = 5_000;

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<WORD>[\\p{L}_][\\p{L}\\d_]*+)"
              + "|(?<NUMBER>\\d++(?:\\.\\d++)?(?:[eE][-+]?\\d++)?)"
              + "|(?<STRING>'[^'\\n]*+(?:''[^'\\n]*+)*+')"
              + "|(?<SYMBOL><=|>=|<>|[-+*/%<>=(),|])");

  private final List<Token> tokens = new ArrayList<>();
  private int next;

  Tokens(String text) {
    Matcher matcher = TOKEN.matcher(text);
    int line = 1;
    int lineStart = 0;
    int at = 0;
    while (at < text.length()) {
      if (!Character.isWhitespace(text.charAt(at))) {
        Position position = new Position(line, at - lineStart + 1);
        if (!matcher.region(at, text.length()).lookingAt()) {
          String found = Character.toString(text.codePointAt(at));
          throw new QueryException(
              position,
              found.equals("'") ? "this string does not end on its line" : "unexpected " + found);
        } else if (tokens.size() == MAX_TOKENS) {
          throw new QueryException(position, "a query may have at most " + MAX_TOKENS + " tokens");
        }
        tokens.add(new Token(kindOf(matcher), matcher.group(), position));
        at = matcher.end();
      } else if (text.charAt(at++) == '\n') {
        line++;
        lineStart = at;
      }
    }
    tokens.add(new Token(Kind.END, "", new Position(line, at - lineStart + 1)));
  }

  private static Kind kindOf(Matcher match) {
    return Stream.of(Kind.WORD, Kind.NUMBER, Kind.STRING)
        .filter(kind -> match.group(kind.name()) != null)
        .findFirst()
        .orElse(Kind.SYMBOL);
  }

  Token peek() {
    return tokens.get(next);
  }

  Token take() {
    return peek().kind() == Kind.END ? peek() : tokens.get(next++);
  }

  /** Takes the next token if it is this keyword or symbol. */
  boolean skip(String text) {
    boolean found = peek().is(text);
    if (found) {
      next++;
    }
    return found;
  }

  void expect(String text) {
    if (!skip(text)) {
      throw peek().expected(text);
    }
  }

  Token name(String what) {
    if (peek().kind() != Kind.WORD) {
      throw peek().expected(what);
    }
    return take();
  }
}
