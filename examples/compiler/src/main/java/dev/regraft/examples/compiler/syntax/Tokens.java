package dev.regraft.examples.compiler.syntax;

import dev.regraft.examples.compiler.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a program into tokens, and hands them out in order. */
final class Tokens {
  private static final String LETTER = "[\\p{L}\\p{M}\\d_']";

  private static final Pattern TOKEN =
      Pattern.compile(
          "[\\h\\v]++|//.*+"
              + ("|(?<SYMBOL>(?:fn|let|if|else|alloc)(?!" + LETTER + ")")
              + "|<<|>>|[<>=!]=|[-+*/%&|^<>=(){}\\[\\],;])"
              + ("|(?<NUMBER>\\d" + LETTER + "*+)")
              + ("|(?<NAME>[\\p{L}_]" + LETTER + "*+)"));

  private final List<Token> tokens = new ArrayList<>();
  private int next;

  Tokens(String source) {
    // Some editors start a file with a byte order mark.
    List<String> lines = source.replaceFirst("^\uFEFF", "").lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      cut(lines.get(i), i + 1);
    }
    Token last = tokens.isEmpty() ? new Token(Kind.END, "", 1, 1) : tokens.get(tokens.size() - 1);
    tokens.add(new Token(Kind.END, "", last.line(), last.column() + last.text().length()));
  }

  private void cut(String text, int line) {
    Matcher matcher = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = matcher.end()) {
      int column = at + 1;
      if (!matcher.region(at, text.length()).lookingAt()) {
        int found = text.codePointAt(at);
        String format = found > ' ' && found <= '~' ? "unexpected '%c'" : "unexpected U+%04X";
        throw new SourceException(line, column, format.formatted(found));
      }
      Stream.of(Kind.SYMBOL, Kind.NUMBER, Kind.NAME)
          .filter(kind -> matcher.group(kind.name()) != null)
          .forEach(kind -> tokens.add(new Token(kind, matcher.group(), line, column)));
    }
  }

  Token peek() {
    return tokens.get(next);
  }

  boolean at(String symbol) {
    return peek().text().equals(symbol);
  }

  /** Takes the next token if it is this symbol. */
  boolean skip(String symbol) {
    boolean found = at(symbol);
    if (found) {
      next++;
    }
    return found;
  }

  void expect(String symbol) {
    if (!skip(symbol)) {
      throw peek().expected("'" + symbol + "'");
    }
  }

  Token take(Kind kind, String description) {
    if (peek().kind() != kind) {
      throw peek().expected(description);
    }
    return tokens.get(next++);
  }
}
