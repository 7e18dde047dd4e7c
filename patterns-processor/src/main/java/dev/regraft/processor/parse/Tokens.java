package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A position in the tokens, shared by the parsers of rules, patterns and expressions. */
final class Tokens {
  private final List<Token> tokens;
  private int at;
  private int depth;

  Tokens(Source source) {
    tokens = Lexer.split(source);
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return tokens.get(Math.min(at + ahead, tokens.size() - 1));
  }

  boolean at(String text) {
    return peek().is(text);
  }

  boolean atEnd() {
    return peek().kind() == Token.Kind.END;
  }

  Token take() {
    Token token = peek();
    at = Math.min(at + 1, tokens.size() - 1);
    return token;
  }

  boolean accept(String text) {
    boolean found = at(text);
    if (found) {
      take();
    }
    return found;
  }

  void expect(String text) {
    if (!accept(text)) {
      throw unexpected("'" + text + "'");
    }
  }

  Name name(String what) {
    if (!peek().isName() || at("if") || at("for")) {
      throw unexpected(what);
    }
    Token token = take();
    return new Name(token.text(), token.span());
  }

  Name binding(String what) {
    Name name = name(what);
    if (Names.isCapitalized(name.text())) {
      throw Problem.at(
          name.span(),
          Tag.SYNTAX,
          "a binding starts with a small letter; write " + Names.uncapitalized(name.text()));
    }
    return name;
  }

  boolean atNamedField() {
    return peek().isName() && peek(1).is(":");
  }

  Problem positionalAfterNamed() {
    return Problem.at(
        peek().span(), Tag.SYNTAX, "this follows a field that is named, so give its name too");
  }

  /** Reads a literal, with its minus sign, or returns null if none comes next. */
  @Nullable Object literal() {
    boolean negative = at("-") && peek(1).value() instanceof Numeral;
    if (!negative && peek().kind() != Token.Kind.LITERAL) {
      return null;
    }
    accept("-");
    Token token = take();
    return token.value() instanceof Numeral numeral
        ? numeral.value(negative, token.span())
        : token.value();
  }

  /** Reads items up to {@code close}. A comma may follow the last. */
  <T> List<T> separated(String close, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!accept(close)) {
      items.add(item.get());
      if (!accept(",") && !at(close)) {
        throw unexpected("',' or '" + close + "'");
      }
    }
    return items;
  }

  /** Returns the stretch from {@code first} to the token that was read last. */
  Span since(Token first) {
    return first.span().to(tokens.get(at - 1).span());
  }

  /** Goes one level down, until the {@link #nested} around it returns. */
  void descend() {
    Limits.check(peek().span(), ++depth, Limits.NESTING, "levels of nesting");
  }

  <T> T nested(Supplier<T> inner) {
    int outer = depth;
    try {
      descend();
      return inner.get();
    } finally {
      depth = outer;
    }
  }

  Problem unexpected(String expected) {
    Token token = peek();
    String found = atEnd() ? "the text ends" : "found '" + token.text() + "'";
    return Problem.at(
        token.span(),
        Tag.SYNTAX,
        token.kind() == Token.Kind.INVALID
            ? token.value().toString()
            : "expected " + expected + ", but " + found + advice(token, expected));
  }

  /** Helps with the habits of other languages. */
  private static String advice(Token token, String expected) {
    if (token.is("=")) {
      return "; compare with ==";
    } else if (token.is("when") || token.is("where")) {
      return "; a guard begins with if";
    }
    return token.is("->") && !expected.contains("~>")
        ? "; a rule has no lambdas, so move this code to a helper"
        : "";
  }

  int position() {
    return at;
  }

  /**
   * Skips the rest of a faulty rule that began at {@code start}. Its brackets may not balance and
   * its comma may be missing, so a line that is not indented further also begins the next rule.
   */
  void recover(int start, boolean inForBlock) {
    int fault = at;
    int braces = 0;
    boolean hasResult = false;
    int indent = indentOf(tokens.get(start));
    for (at = start; !atEnd(); take()) {
      boolean endsBlock =
          inForBlock && at("}") && (isOutdented(indent) || (braces <= 0 && isLastOfBlock()));
      if (at >= fault && (endsBlock || (at > start && beginsLineOfRule(indent)))) {
        return;
      }
      braces += at("{") ? 1 : at("}") ? -1 : 0;
      hasResult |= isArrow(peek()) || at("->") || (at("=") && tokens.get(start).is("pattern"));
      boolean inBody = braces > 0 && tokens.get(start).is("for");
      if (at(",") && at >= fault && hasResult && !inBody && beginsRule(1)) {
        take();
        return;
      }
    }
  }

  private boolean isLastOfBlock() {
    int next = peek(1).is(",") ? 2 : 1;
    return peek(next).kind() == Token.Kind.END || peek(next).is("}") || beginsRule(next);
  }

  /** Returns whether the tokens from {@code ahead} on could be a rule, and not the end of one. */
  private boolean beginsRule(int ahead) {
    if (peek(ahead).is("for") || peek(ahead).is("pattern")) {
      return true;
    }
    int open = 0;
    for (int i = ahead; peek(i).kind() != Token.Kind.END; i++) {
      Token token = peek(i);
      if (isArrow(token)) {
        return i > ahead;
      }
      open += token.nesting();
      if (open < 0 || (open == 0 && token.is(","))) {
        return false;
      }
    }
    return false;
  }

  private static boolean isArrow(Token token) {
    return token.is("~>") || token.is("=>") || token.is("<~>");
  }

  private boolean beginsLineOfRule(int indent) {
    return ((peek().isName() && !at("if") && !atLet(0)) || at("(") || at("@"))
        && isOutdented(indent + 1);
  }

  /** The word is reserved only where a name follows it, so it can still be a binding. */
  boolean atLet(int ahead) {
    return peek(ahead).is("let") && peek(ahead + 1).isName() && !peek(ahead + 1).is("if");
  }

  /** Returns whether the next token begins its line, further left than {@code indent}. */
  private boolean isOutdented(int indent) {
    Span here = peek().span();
    return at > 0
        && lineStart(here) >= tokens.get(at - 1).span().end()
        && here.start() - lineStart(here) < indent;
  }

  private static int indentOf(Token token) {
    String before =
        token.span().source().text().substring(lineStart(token.span()), token.span().start());
    return before.length() - before.stripLeading().length();
  }

  private static int lineStart(Span span) {
    return span.source().text().lastIndexOf('\n', span.start() - 1) + 1;
  }
}
