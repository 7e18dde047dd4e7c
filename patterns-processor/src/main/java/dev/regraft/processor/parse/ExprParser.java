package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Parses guards and results, with Java's precedence. */
record ExprParser(Tokens tokens) {
  private static final List<Set<String>> LEVELS =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("|"),
          Set.of("^"),
          Set.of("&"),
          Set.of("==", "!="),
          Set.of("<", "<=", ">", ">="),
          Set.of("<<", ">>", ">>>"),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));
  private static final Set<String> CASTS =
      Set.of("boolean", "byte", "short", "char", "int", "long", "float", "double");

  ExprSyntax expression() {
    return tokens.nested(this::conditional);
  }

  private ExprSyntax conditional() {
    Token first = tokens.peek();
    ExprSyntax condition = binary(0);
    if (tokens.at("instanceof")) {
      throw unsupported("there is no instanceof in a rule; test the operation in the pattern");
    }
    if (!tokens.accept("?")) {
      return condition;
    }
    ExprSyntax then = expression();
    tokens.expect(":");
    return new ExprSyntax.Conditional(condition, then, expression(), tokens.since(first));
  }

  /** Returns whether two binary operators bind equally tightly. */
  static boolean haveOneLevel(String a, String b) {
    return LEVELS.stream().anyMatch(level -> level.contains(a) && level.contains(b));
  }

  private ExprSyntax binary(int lowest) {
    Token first = tokens.peek();
    ExprSyntax left = unary();
    int terms = 1;
    for (int level = level(); level >= lowest; level = level()) {
      Limits.check(tokens.peek().span(), ++terms, Limits.TERMS, "terms in a row");
      String operator = tokens.take().text();
      int tighter = level + 1;
      ExprSyntax right = tokens.nested(() -> binary(tighter));
      left = new ExprSyntax.Binary(operator, left, right, tokens.since(first));
      if (operator.equals("==") || operator.equals("!=")) {
        // These may become calls, which nest. A row of other operators stays flat.
        tokens.descend();
      }
    }
    return left;
  }

  private int level() {
    for (int level = 0; level < LEVELS.size(); level++) {
      if (tokens.peek().kind() == Token.Kind.SIGN
          && LEVELS.get(level).contains(tokens.peek().text())) {
        return level;
      }
    }
    return -1;
  }

  private ExprSyntax unary() {
    Token first = tokens.peek();
    Object literal = tokens.literal();
    if (literal != null) {
      return postfix(new ExprSyntax.Literal(literal, tokens.since(first)), first);
    }
    if (tokens.accept("-") || tokens.accept("+") || tokens.accept("!") || tokens.accept("~")) {
      return new ExprSyntax.Unary(first.text(), tokens.nested(this::unary), tokens.since(first));
    }
    if (first.is("(") && CASTS.contains(tokens.peek(1).text()) && tokens.peek(2).is(")")) {
      tokens.take();
      TypeKind kind = TypeKind.valueOf(tokens.take().text().toUpperCase(Locale.ROOT));
      tokens.take();
      return new ExprSyntax.Cast(kind, tokens.nested(this::unary), tokens.since(first));
    }
    return postfix(primary(), first);
  }

  private ExprSyntax postfix(ExprSyntax start, Token first) {
    ExprSyntax target = start;
    while (tokens.at(".") || tokens.at("[")) {
      if (tokens.accept("[")) {
        ExprSyntax index = expression();
        if (tokens.at(",")) {
          throw unsupported("a result has one order; write its operands in parentheses");
        }
        tokens.expect("]");
        target = new ExprSyntax.Indexed(target, index, tokens.since(first));
      } else {
        tokens.take();
        target = member(target, tokens.name("the name of a method or field"), first);
      }
      tokens.descend();
    }
    return target;
  }

  private ExprSyntax member(@Nullable ExprSyntax target, Name name, Token first) {
    if (!tokens.accept("(")) {
      return new ExprSyntax.Named(target, name, tokens.since(first));
    }
    ExprSyntax.Struct call = arguments(name, ")", first);
    if (call.fields().isEmpty() && call.base() == null) {
      return new ExprSyntax.Call(target, name, call.positional(), call.span());
    } else if (target != null) {
      throw Problem.at(
          call.span(), Tag.SYNTAX, "a method takes its arguments by position; leave out the names");
    }
    return call;
  }

  /** Reads values by position, then fields by name, and then {@code ..base}. */
  private ExprSyntax.Struct arguments(Name name, String close, Token first) {
    List<ExprSyntax> positional = new ArrayList<>();
    List<ExprSyntax.Assignment> fields = new ArrayList<>();
    List<ExprSyntax> base = new ArrayList<>();
    tokens.separated(
        close,
        () -> {
          if (!base.isEmpty()) {
            throw unsupported("the node that gives the remaining fields comes last; move it there");
          } else if (tokens.accept("..")) {
            if (tokens.at(close)) {
              throw unsupported("say which node gives the remaining fields, as in ..s");
            }
            return base.add(expression());
          } else if (close.equals("}") || tokens.atNamedField()) {
            return fields.add(field());
          } else if (!fields.isEmpty()) {
            throw tokens.positionalAfterNamed();
          }
          return positional.add(expression());
        });
    return new ExprSyntax.Struct(
        name, positional, fields, base.isEmpty() ? null : base.get(0), tokens.since(first));
  }

  private ExprSyntax primary() {
    Token first = tokens.peek();
    if (tokens.at("|") || tokens.at("||") || tokens.at("{")) {
      throw unsupported("a rule has no closures or blocks; move this code to a @Rule method");
    }
    if (tokens.at("new")) {
      throw unsupported("leave out new: operations are constructors, and a helper makes the rest");
    }
    if (tokens.accept("(")) {
      ExprSyntax inner = expression();
      tokens.expect(")");
      return inner;
    }
    if (tokens.accept("[")) {
      return new ExprSyntax.Listed(null, tokens.separated("]", this::item), tokens.since(first));
    }
    if (tokens.accept("@")) {
      Name pattern = tokens.name("the name of a pattern");
      List<ExprSyntax> arguments =
          tokens.accept("(") ? tokens.separated(")", this::expression) : List.of();
      return new ExprSyntax.Expanded(pattern, arguments, tokens.since(first));
    }
    if (tokens.atLet(0) && tokens.peek(2).is("=")) {
      throw unsupported("let stands between the pattern and the arrow; move it there");
    }
    Name name = tokens.name("an expression");
    if (tokens.at("*") && tokens.peek(1).is("[")) {
      tokens.take();
      tokens.take();
      return new ExprSyntax.Listed(name, tokens.separated("]", this::item), tokens.since(first));
    }
    if (tokens.accept("{")) {
      return arguments(name, "}", first);
    }
    return member(null, name, first);
  }

  private ExprSyntax.Item item() {
    Token first = tokens.peek();
    ExprSyntax element = expression();
    if (!tokens.accept("for")) {
      return new ExprSyntax.Item(element, tokens.accept(".."));
    }
    Name variable = tokens.binding("a name for each element");
    tokens.expect("in");
    ExprSyntax source = expression();
    ExprSyntax filter = tokens.accept("if") ? expression() : null;
    return new ExprSyntax.Item(
        new ExprSyntax.Comprehension(element, variable, source, filter, tokens.since(first)), true);
  }

  private ExprSyntax.Assignment field() {
    Name field = tokens.name("the name of a field");
    return new ExprSyntax.Assignment(
        field, tokens.accept(":") ? expression() : new ExprSyntax.Named(null, field, field.span()));
  }

  private Problem unsupported(String message) {
    return Problem.at(tokens.peek().span(), Tag.SYNTAX, message);
  }
}
