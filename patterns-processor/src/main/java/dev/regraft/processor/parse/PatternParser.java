package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.PatternSyntax.Argument;
import dev.regraft.processor.parse.PatternSyntax.Style;
import java.util.ArrayList;
import java.util.List;

/** Parses patterns. From loosest to tightest: {@code |}, then {@code !} and {@code @}. */
record PatternParser(Tokens tokens) {
  PatternSyntax pattern() {
    Token first = tokens.peek();
    List<PatternSyntax> alternatives = new ArrayList<>();
    do {
      alternatives.add(tokens.nested(this::prefixed));
    } while (tokens.accept("|"));
    return alternatives.size() == 1
        ? alternatives.get(0)
        : new PatternSyntax.Or(alternatives, tokens.since(first));
  }

  private PatternSyntax prefixed() {
    Token first = tokens.peek();
    if (tokens.accept("!")) {
      return new PatternSyntax.Not(tokens.nested(this::prefixed), tokens.since(first));
    }
    if (!first.isName() || !tokens.peek(1).is("@")) {
      return primary();
    }
    Name name = tokens.binding("a name");
    // In "c @const(v)" one sign serves both the binding and the extractor.
    Token after = tokens.peek(1);
    boolean shared =
        after.isName()
            && !after.is("_")
            && !Names.isCapitalized(after.text())
            && after.span().start() == tokens.peek().span().end();
    if (!shared) {
      tokens.take();
    }
    PatternSyntax inner = tokens.nested(this::prefixed);
    return name.text().equals("_")
        ? inner
        : new PatternSyntax.Bound(name, inner, tokens.since(first));
  }

  private PatternSyntax primary() {
    Token first = tokens.peek();
    Object literal = tokens.literal();
    if (literal != null) {
      return new PatternSyntax.Literal(literal, tokens.since(first));
    }
    if (tokens.accept("_")) {
      return new PatternSyntax.Wildcard(first.span());
    }
    if (tokens.accept("^")) {
      return new PatternSyntax.Caret(first.span());
    }
    if (tokens.accept("@")) {
      Name name = tokens.name("the name of an extractor");
      List<PatternSyntax> arguments =
          tokens.accept("(") ? tokens.separated(")", this::pattern) : null;
      return new PatternSyntax.Extracted(name, arguments, tokens.since(first));
    }
    if (tokens.accept("[")) {
      return new PatternSyntax.Listed(tokens.separated("]", this::item), tokens.since(first));
    }
    if (tokens.accept("(")) {
      PatternSyntax inner = pattern();
      tokens.expect(")");
      return atArguments()
          ? applied(heads(inner), first)
          : new PatternSyntax.Grouped(inner, tokens.since(first));
    }
    List<Name> path = new ArrayList<>(List.of(tokens.name("a pattern")));
    if (atArguments()) {
      return applied(path, first);
    }
    while (tokens.accept(".")) {
      tokens.descend();
      path.add(tokens.name("the name of a constant"));
    }
    return new PatternSyntax.Named(path, tokens.since(first));
  }

  private boolean atArguments() {
    return tokens.at("(") || tokens.at("[") || tokens.at("{") || tokens.at("*");
  }

  private static List<Name> heads(PatternSyntax inner) {
    List<Name> heads = new ArrayList<>();
    for (PatternSyntax head :
        inner instanceof PatternSyntax.Or or ? or.alternatives() : List.of(inner)) {
      if (!(head instanceof PatternSyntax.Named named) || named.path().size() != 1) {
        throw Problem.at(
            head.span(), Tag.SYNTAX, "expected the name of an operation, as in (Add | Mul)(x, y)");
      }
      heads.add(named.path().get(0));
    }
    return heads;
  }

  private PatternSyntax applied(List<Name> heads, Token first) {
    Token open = tokens.take();
    if (open.is("*")) {
      tokens.expect("[");
    }
    Style style =
        switch (open.text()) {
          case "(" -> Style.TUPLE;
          case "{" -> Style.STRUCT;
          case "[" -> Style.ANY_ORDER;
          default -> Style.CHAIN;
        };
    List<Argument> arguments =
        style == Style.STRUCT
            ? tokens.separated("}", this::field)
            : positionalThenNamed(style == Style.TUPLE ? ")" : "]");
    return new PatternSyntax.Applied(heads, style, arguments, tokens.since(first));
  }

  private List<Argument> positionalThenNamed(String close) {
    List<Argument> named = new ArrayList<>();
    return tokens.separated(
        close,
        () -> {
          if (tokens.atNamedField()) {
            named.add(field());
            return named.get(named.size() - 1);
          } else if (!named.isEmpty() && !tokens.at("..")) {
            throw tokens.positionalAfterNamed();
          }
          return new Argument(null, item());
        });
  }

  private Argument field() {
    if (tokens.at("..")) {
      return new Argument(null, item());
    }
    Name field = tokens.name("the name of a field");
    return new Argument(
        field,
        tokens.accept(":") ? pattern() : new PatternSyntax.Named(List.of(field), field.span()));
  }

  private PatternSyntax item() {
    Token first = tokens.peek();
    if (tokens.accept("..")) {
      return new PatternSyntax.Dots(null, first.span());
    }
    PatternSyntax pattern = pattern();
    return tokens.accept("..") ? new PatternSyntax.Dots(pattern, tokens.since(first)) : pattern;
  }
}
