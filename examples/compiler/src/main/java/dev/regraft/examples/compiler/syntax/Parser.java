package dev.regraft.examples.compiler.syntax;

import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Alloc;
import dev.regraft.examples.compiler.ir.Expr.Binary;
import dev.regraft.examples.compiler.ir.Expr.Call;
import dev.regraft.examples.compiler.ir.Expr.Const;
import dev.regraft.examples.compiler.ir.Expr.If;
import dev.regraft.examples.compiler.ir.Expr.Let;
import dev.regraft.examples.compiler.ir.Expr.Load;
import dev.regraft.examples.compiler.ir.Expr.Store;
import dev.regraft.examples.compiler.ir.Expr.Var;
import dev.regraft.examples.compiler.ir.Function;
import dev.regraft.examples.compiler.ir.Op;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.syntax.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** Parses by recursive descent, and resolves each name to its variable on the way. */
public final class Parser {
  private record Statement(Var variable, Expr value) {}

  private final Tokens tokens;
  private final Nesting nesting;
  private final Map<String, Function> functions = new LinkedHashMap<>();
  private final List<Map.Entry<Token, Integer>> argumentCounts = new ArrayList<>();

  private Parser(String source) {
    tokens = new Tokens(source);
    nesting = new Nesting(tokens);
  }

  /**
   * Returns the program.
   *
   * @throws SourceException at the first mistake that it meets
   */
  public static Program parse(String source) {
    return new Parser(source).program();
  }

  private Program program() {
    while (tokens.peek().kind() != Kind.END) {
      function();
    }
    argumentCounts.forEach(call -> checkCall(call.getKey(), call.getValue()));
    if (!functions.containsKey(Program.MAIN)) {
      throw tokens.peek().expected("a function main");
    }
    return new Program(List.copyOf(functions.values()));
  }

  private void checkCall(Token name, int count) {
    Function callee = functions.get(name.text());
    if (callee == null) {
      throw name.error("there is no function " + name.text());
    }
    int wanted = callee.parameters().size();
    if (wanted != count) {
      throw name.error("%s takes %s argument(s), not %s".formatted(name.text(), wanted, count));
    }
  }

  private void function() {
    tokens.expect("fn");
    Token name = tokens.take(Kind.NAME, "the function's name");
    if (functions.containsKey(name.text())) {
      throw name.error("there is already a function " + name.text());
    }
    Map<String, Var> parameters = new LinkedHashMap<>();
    for (Token parameter : list(() -> tokens.take(Kind.NAME, "a parameter"))) {
      if (parameters.put(parameter.text(), new Var(parameter.text())) != null) {
        throw parameter.error("there is already a parameter " + parameter.text());
      }
    }
    Expr body = block(HashTreePMap.from(parameters));
    functions.put(name.text(), new Function(name.text(), List.copyOf(parameters.values()), body));
  }

  /** Statements are read in a loop, so a block may have any length. */
  private Expr block(PMap<String, Var> scope) {
    tokens.expect("{");
    Deque<Statement> statements = new ArrayDeque<>();
    Expr result = new Const(0);
    while (!tokens.skip("}")) {
      if (tokens.skip("let")) {
        Var variable = new Var(tokens.take(Kind.NAME, "the variable's name").text());
        tokens.expect("=");
        statements.push(new Statement(variable, expression(scope)));
        scope = scope.plus(variable.name(), variable);
        tokens.expect(";");
      } else {
        Expr value = expression(scope);
        if (tokens.at("}")) {
          result = value;
        } else if (tokens.skip(";")) {
          statements.push(new Statement(new Var(""), value));
        } else {
          throw tokens.peek().expected("';' or '}'");
        }
      }
    }
    for (Statement statement : statements) {
      result = nesting.checked(new Let(statement.variable(), statement.value(), result));
    }
    return result;
  }

  private Expr expression(PMap<String, Var> scope) {
    Expr left = binary(scope, 0);
    Token sign = tokens.peek();
    if (!tokens.skip("=")) {
      return left;
    } else if (left instanceof Load cell) {
      return nesting.checked(new Store(cell.address(), nesting.inside(() -> expression(scope))));
    }
    throw sign.error("only a cell such as p[0] can be assigned; use let, or == to compare");
  }

  private Expr binary(PMap<String, Var> scope, int looser) {
    Expr left = nesting.inside(() -> unary(scope));
    for (Op op = operator(looser); op != null; op = operator(looser)) {
      int precedence = op.precedence;
      left = nesting.checked(new Binary(op, left, nesting.inside(() -> binary(scope, precedence))));
    }
    return left;
  }

  /** Takes the next token if it is an operator that binds tighter than {@code looser}. */
  private @Nullable Op operator(int looser) {
    for (Op op : Op.values()) {
      if (op.precedence > looser && tokens.skip(op.symbol)) {
        return op;
      }
    }
    return null;
  }

  private Expr unary(PMap<String, Var> scope) {
    if (tokens.skip("-")) {
      Expr operand = nesting.inside(() -> unary(scope));
      return operand instanceof Const c
          ? new Const(-c.value())
          : nesting.checked(new Binary(Op.SUB, new Const(0), operand));
    }
    Expr base = primary(scope);
    while (tokens.skip("[")) {
      base =
          nesting.checked(new Load(nesting.checked(new Binary(Op.ADD, base, expression(scope)))));
      tokens.expect("]");
    }
    return base;
  }

  private Expr primary(PMap<String, Var> scope) {
    if (tokens.at("{")) {
      return block(scope);
    } else if (tokens.skip("if")) {
      return conditional(scope);
    } else if (tokens.skip("alloc")) {
      return parenthesised(this::allocation);
    } else if (tokens.at("(")) {
      return parenthesised(() -> expression(scope));
    } else if (tokens.peek().kind() == Kind.NUMBER) {
      return new Const(number(tokens.take(Kind.NUMBER, "a number")));
    }
    Token name = tokens.take(Kind.NAME, "an expression");
    if (tokens.at("(")) {
      List<Expr> arguments = list(() -> expression(scope));
      argumentCounts.add(Map.entry(name, arguments.size()));
      return nesting.checked(new Call(name.text(), arguments));
    }
    Var variable = scope.get(name.text());
    if (variable == null) {
      throw name.error("there is no variable " + name.text() + " here");
    }
    return variable;
  }

  private Expr conditional(PMap<String, Var> scope) {
    Expr test = expression(scope);
    Expr then = block(scope);
    Expr otherwise = new Const(0);
    if (tokens.skip("else")) {
      otherwise = tokens.skip("if") ? nesting.inside(() -> conditional(scope)) : block(scope);
    }
    return nesting.checked(new If(test, then, otherwise));
  }

  private Expr allocation() {
    Token token = tokens.take(Kind.NUMBER, "the number of cells, as a literal");
    long size = number(token);
    if (size < 1 || size > Integer.MAX_VALUE) {
      throw token.error("an allocation has from 1 to " + Integer.MAX_VALUE + " cells");
    }
    return new Alloc((int) size);
  }

  /** A literal gives any 64 bits, so that the least number can be written with its minus sign. */
  private static long number(Token token) {
    String text = token.text();
    try {
      return text.startsWith("0x")
          ? Long.parseUnsignedLong(text.substring(2), 16)
          : Long.parseUnsignedLong(text);
    } catch (NumberFormatException e) {
      throw token.expected("a decimal or 0x number that fits in 64 bits");
    }
  }

  private Expr parenthesised(Supplier<Expr> content) {
    tokens.expect("(");
    Expr expr = content.get();
    tokens.expect(")");
    return expr;
  }

  private <T> List<T> list(Supplier<T> item) {
    tokens.expect("(");
    List<T> items = new ArrayList<>();
    while (!tokens.skip(")")) {
      if (!items.isEmpty() && !tokens.skip(",")) {
        throw tokens.peek().expected("',' or ')'");
      }
      items.add(item.get());
    }
    return List.copyOf(items);
  }
}
