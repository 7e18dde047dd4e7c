package dev.regraft.examples.query.syntax;

import dev.regraft.examples.query.ir.Comparison;
import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Expr.Between;
import dev.regraft.examples.query.ir.Expr.Builtin;
import dev.regraft.examples.query.ir.Expr.Case;
import dev.regraft.examples.query.ir.Expr.Compare;
import dev.regraft.examples.query.ir.Expr.DatePart;
import dev.regraft.examples.query.ir.Expr.Extract;
import dev.regraft.examples.query.ir.Expr.IsNull;
import dev.regraft.examples.query.ir.Expr.Literal;
import dev.regraft.examples.query.ir.Expr.Not;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import dev.regraft.examples.query.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads an expression, with one method for each level of precedence, the loosest first. */
final class ExprParser {
  static final int MAX_NESTING = 100;

  private final Tokens tokens;
  private final Schema schema;
  private int nesting;

  ExprParser(Tokens tokens, Schema schema) {
    this.tokens = tokens;
    this.schema = schema;
  }

  Expr condition() {
    return Checker.convert(tokens.peek(), expression(), Type.BOOL);
  }

  Expr expression() {
    return nested(() -> chain(this::conjunction, "or"));
  }

  private Expr conjunction() {
    return chain(this::negation, "and");
  }

  private Expr negation() {
    Token at = tokens.peek();
    return tokens.skip("not")
        ? new Not(Checker.convert(at, nested(this::negation), Type.BOOL))
        : comparison();
  }

  private Expr comparison() {
    Expr left = sum();
    Token at = tokens.peek();
    for (Comparison op : Comparison.values()) {
      if (tokens.skip(op.symbol)) {
        List<Expr> both = Checker.unify(at, left, sum());
        return new Compare(op, both.get(0), both.get(1));
      }
    }
    if (tokens.skip("between")) {
      Expr low = sum();
      tokens.expect("and");
      List<Expr> all = Checker.unify(at, left, low, sum());
      return new Between(all.get(0), all.get(1), all.get(2));
    } else if (tokens.skip("is")) {
      boolean negated = tokens.skip("not");
      tokens.expect("null");
      return negated ? new Not(new IsNull(left)) : new IsNull(left);
    }
    return left;
  }

  private Expr sum() {
    return chain(this::product, "+", "-");
  }

  private Expr product() {
    return chain(this::signed, "*", "/", "%");
  }

  private Expr signed() {
    Token at = tokens.peek();
    if (!tokens.skip("-")) {
      return primary();
    }
    return tokens.peek().kind() == Kind.NUMBER
        ? Checker.number(at, "-" + tokens.take().text())
        : Checker.binary(at, new Literal(0L, Type.INT), nested(this::signed));
  }

  private Expr primary() {
    if (tokens.skip("(")) {
      return closed(expression());
    }
    Token token = tokens.take();
    return switch (token.kind()) {
      case NUMBER -> Checker.number(token, token.text());
      case STRING -> new Literal(Checker.unquoted(token), Type.TEXT);
      case WORD -> word(token);
      case SYMBOL, END -> throw token.expected("an expression");
    };
  }

  private Expr word(Token word) {
    if (word.is("true") || word.is("false")) {
      return new Literal(word.is("true"), Type.BOOL);
    } else if (word.is("null")) {
      return Checker.NULL;
    } else if (word.is("case")) {
      return branches(word);
    } else if (word.is("date") && tokens.peek().kind() == Kind.STRING) {
      return Checker.date(tokens.take());
    }
    return tokens.skip("(") ? closed(call(word)) : Checker.column(word, schema);
  }

  private Expr call(Token name) {
    if (name.is("cast")) {
      Expr operand = expression();
      tokens.expect("as");
      return Checker.cast(name, operand, Checker.oneOf(tokens.take(), Type.values()));
    } else if (name.is("extract")) {
      DatePart part = Checker.oneOf(tokens.take(), DatePart.values());
      tokens.expect("from");
      return new Extract(part, Checker.convert(tokens.peek(), expression(), Type.DATE));
    }
    Builtin function = Checker.oneOf(name, Builtin.values());
    List<Expr> arguments = new ArrayList<>();
    do {
      arguments.add(expression());
    } while (tokens.skip(","));
    return Checker.call(name, function, arguments);
  }

  private Expr branches(Token at) {
    List<Expr> conditions = new ArrayList<>();
    List<Expr> values = new ArrayList<>();
    tokens.expect("when");
    do {
      conditions.add(condition());
      tokens.expect("then");
      values.add(expression());
    } while (tokens.skip("when"));
    values.add(tokens.skip("else") ? expression() : Checker.NULL);
    tokens.expect("end");

    List<Expr> unified = Checker.unify(at, values.toArray(Expr[]::new));
    Expr result = unified.get(conditions.size());
    for (int i = conditions.size() - 1; i >= 0; i--) {
      result = new Case(conditions.get(i), unified.get(i), result, result.type());
    }
    return result;
  }

  private Expr chain(Supplier<Expr> operand, String... operators) {
    Expr left = operand.get();
    while (Stream.of(operators).anyMatch(tokens.peek()::is)) {
      left = Checker.binary(tokens.take(), left, operand.get());
    }
    return left;
  }

  private Expr closed(Expr inner) {
    tokens.expect(")");
    return inner;
  }

  private Expr nested(Supplier<Expr> inner) {
    if (nesting++ > MAX_NESTING) {
      throw tokens.peek().error("an expression may nest at most " + MAX_NESTING + " levels");
    }
    Expr result = inner.get();
    nesting--;
    return result;
  }
}
