package dev.regraft.symbolic.text;

import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Var;
import dev.regraft.symbolic.syntax.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads one problem. Chains of operators are loops, so only nesting uses the stack. */
final class Parser {
  /** An infix operator that waits for its right operand. */
  private record Pending(UOp left, Token operator, int offset, @Nullable Pending outer) {}

  private final Lexer lexer;
  private final Map<String, UOp> names = new HashMap<>();
  private final List<Var> declarations = new ArrayList<>();
  private int depth;

  /** The offset of the operator or name whose node is being built, for its type errors. */
  private int building;

  Parser(String line) {
    this.lexer = new Lexer(line);
  }

  Problem problem() {
    try {
      while (lexer.startsStatement()) {
        statement();
        if (lexer.token() != Token.END) {
          lexer.expect(Token.SEMICOLON);
        }
      }
      if (lexer.token() == Token.END) {
        throw lexer.unexpected("a result");
      }
      UOp result = expression();
      boolean closed = lexer.accept(Token.SEMICOLON);
      if (lexer.token() != Token.END) {
        throw lexer.unexpected(closed ? "nothing after the result" : "an operator");
      }
      return new Problem(declarations, result);
    } catch (SyntaxException placed) {
      throw placed;
    } catch (IllegalArgumentException illTyped) {
      throw new SyntaxException(building, String.valueOf(illTyped.getMessage()));
    }
  }

  private void statement() {
    int at = lexer.offset();
    String name = lexer.take(Token.NAME);
    if (Literals.word(name) != null || names.containsKey(name)) {
      String fault = names.containsKey(name) ? " is already defined" : " is a literal, not a name";
      throw new SyntaxException(at, Lexer.quote(name) + fault);
    }
    if (lexer.accept(Token.ASSIGN)) {
      names.put(name, expression());
    } else {
      lexer.advance();
      Var variable = declaration(name);
      declarations.add(variable);
      names.put(name, variable);
    }
  }

  /** What follows {@code in}: a range, a type, or a type and a range. */
  private Var declaration(String name) {
    building = lexer.offset();
    DType dtype = DType.INDEX;
    if (lexer.token() == Token.NAME) {
      dtype = DType.named(lexer.text()).orElseThrow(() -> lexer.unexpected("a range or a type"));
      lexer.advance();
      if (lexer.token() == Token.OPEN_LIST) {
        return UOp.variable(name, dtype.tensor(TensorFunctions.numbers(lexer)));
      }
      if (lexer.token() != Token.INTEGER && lexer.token() != Token.MINUS) {
        return UOp.variable(name, dtype);
      }
    }
    long min = integer(lexer.accept(Token.MINUS));
    lexer.expect(Token.DOTS);
    return Var.of(name, dtype, min, integer(lexer.accept(Token.MINUS)));
  }

  private long integer(boolean negative) {
    int at = lexer.offset();
    String digits = lexer.take(Token.INTEGER);
    try {
      return Long.parseLong(negative ? "-" + digits : digits);
    } catch (NumberFormatException tooLarge) {
      throw new SyntaxException(at, Lexer.quote(digits) + " does not fit in 64 bits");
    }
  }

  private UOp expression() {
    Pending pending = null;
    UOp right = operand();
    while (true) {
      Token token = lexer.token();
      for (;
          pending != null && pending.operator.precedence >= token.precedence;
          pending = pending.outer) {
        right = apply(pending, right);
      }
      if (token.op == null) {
        return token == Token.QUESTION ? conditional(right) : right;
      }
      pending = new Pending(right, token, lexer.offset(), pending);
      lexer.advance();
      right = operand();
    }
  }

  private UOp apply(Pending pending, UOp right) {
    Token token = pending.operator;
    building = pending.offset;
    if (token == Token.AND_ALSO || token == Token.OR_ELSE) {
      requireBoolean(token, pending.left);
      requireBoolean(token, right);
    }
    return Functions.binary(Objects.requireNonNull(token.op), pending.left, right);
  }

  private UOp conditional(UOp condition) {
    int at = enter();
    UOp then = expression();
    lexer.expect(Token.COLON);
    UOp otherwise = expression();
    leave(at);
    return Functions.where(condition, then, otherwise);
  }

  private UOp operand() {
    return switch (lexer.token()) {
      case INTEGER -> UOp.index(integer(false));
      case FLOAT -> UOp.constant(DType.FLOAT64, Double.parseDouble(lexer.take(Token.FLOAT)));
      case NAME -> nameOrCall();
      case MINUS, BANG -> prefixed(lexer.token());
      case OPEN -> {
        int at = enter();
        UOp inner = expression();
        lexer.expect(Token.CLOSE);
        leave(at);
        yield inner;
      }
      default -> throw lexer.unexpected("an expression");
    };
  }

  private UOp prefixed(Token prefix) {
    int at = enter();
    boolean literal = prefix == Token.MINUS && lexer.token() == Token.INTEGER;
    UOp operand = literal ? UOp.index(integer(true)) : operand();
    leave(at);
    if (prefix == Token.BANG) {
      requireBoolean(prefix, operand);
      return operand.not();
    }
    if (operand instanceof Const c && c.dtype().equals(DType.FLOAT64)) {
      return UOp.constant(DType.FLOAT64, -c.value().asDouble());
    }
    return literal ? operand : operand.neg();
  }

  private UOp nameOrCall() {
    int at = lexer.offset();
    String name = lexer.take(Token.NAME);
    if (lexer.token() != Token.OPEN) {
      UOp named = names.get(name);
      UOp value = named != null ? named : Literals.word(name);
      if (value == null) {
        throw new SyntaxException(at, "unknown name " + Lexer.quote(name));
      }
      return value;
    }
    enter();
    if (TensorFunctions.takesList(name)) {
      UOp operand = expression();
      lexer.expect(Token.COMMA);
      TensorFunctions.Brackets list = TensorFunctions.list(name, lexer);
      lexer.expect(Token.CLOSE);
      leave(at);
      return TensorFunctions.call(name, operand, list);
    }
    List<UOp> args = new ArrayList<>();
    do {
      args.add(expression());
    } while (lexer.accept(Token.COMMA));
    lexer.expect(Token.CLOSE);
    leave(at);
    return Functions.call(name, args);
  }

  /** Consumes the token that opens a level of nesting, and gives its offset. */
  private int enter() {
    int at = lexer.offset();
    if (++depth > Problem.MAX_NESTING) {
      throw new SyntaxException(
          at, "nested deeper than " + Problem.MAX_NESTING + " levels; name a part with '='");
    }
    lexer.advance();
    return at;
  }

  private void leave(int at) {
    depth--;
    building = at;
  }

  private void requireBoolean(Token operator, UOp operand) {
    if (!operand.dtype().isBool()) {
      throw new SyntaxException(
          building, "'" + operator.text + "' takes booleans, not " + operand.dtype());
    }
  }
}
