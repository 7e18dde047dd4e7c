package dev.regraft.examples.query.syntax;

import dev.regraft.examples.query.ir.ArithmeticOp;
import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Expr.And;
import dev.regraft.examples.query.ir.Expr.Arithmetic;
import dev.regraft.examples.query.ir.Expr.Builtin;
import dev.regraft.examples.query.ir.Expr.Call;
import dev.regraft.examples.query.ir.Expr.Cast;
import dev.regraft.examples.query.ir.Expr.ColumnRef;
import dev.regraft.examples.query.ir.Expr.Literal;
import dev.regraft.examples.query.ir.Expr.Or;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Builds typed nodes for the parser, or refuses to, at the token that it is given. */
final class Checker {
  /** A bare {@code null} takes the type that its place asks for, and is an int if none does. */
  static final Literal NULL = new Literal(null, Type.INT);

  private static final List<String> RESERVED = List.of("true", "false", "null", "not", "case");

  private Checker() {}

  static ColumnRef column(Token name, Schema schema) {
    if (!schema.has(name.text())) {
      throw name.error("no column " + name.text() + " in " + schema.names());
    }
    return new ColumnRef(name.text(), schema.typeOf(name.text()));
  }

  static String newName(Token name) {
    if (RESERVED.stream().anyMatch(name::is)) {
      throw name.error(name.text() + " is a keyword, so no expression could read this column");
    }
    return name.text();
  }

  static <E extends Enum<E>> E oneOf(Token word, E[] choices) {
    return Stream.of(choices)
        .filter(choice -> word.is(choice.name()))
        .findFirst()
        .orElseThrow(
            () -> word.expected("one of " + Arrays.toString(choices).toLowerCase(Locale.ROOT)));
  }

  static Literal number(Token at, String text) {
    if (text.matches("-?\\d+")) {
      try {
        return new Literal(Long.parseLong(text), Type.INT);
      } catch (NumberFormatException e) {
        throw at.error(text + " does not fit in an int of 64 bits");
      }
    }
    double value = Double.parseDouble(text);
    if (Double.isInfinite(value)) {
      throw at.error(text + " does not fit in a float of 64 bits");
    }
    return new Literal(value, Type.FLOAT);
  }

  static String unquoted(Token string) {
    return string.text().substring(1, string.text().length() - 1).replace("''", "'");
  }

  static Literal date(Token string) {
    try {
      return new Literal(LocalDate.parse(unquoted(string)), Type.DATE);
    } catch (DateTimeParseException e) {
      throw string.expected("a date like '2024-12-31'");
    }
  }

  static Expr binary(Token operator, Expr left, Expr right) {
    for (ArithmeticOp op : ArithmeticOp.values()) {
      if (operator.is(op.symbol)) {
        List<Expr> both = unify(operator, numeric(operator, left), numeric(operator, right));
        return new Arithmetic(
            op, both.get(0), both.get(1), both.get(0).type(), operator.position());
      }
    }
    Expr a = convert(operator, left, Type.BOOL);
    Expr b = convert(operator, right, Type.BOOL);
    return operator.is("and") ? new And(a, b) : new Or(a, b);
  }

  static Expr call(Token name, Builtin function, List<Expr> given) {
    int arity = function == Builtin.CONCAT || function == Builtin.COALESCE ? 2 : 1;
    if (given.size() != arity) {
      throw name.error(name.text() + (arity == 1 ? " takes one argument" : " takes two arguments"));
    }
    List<Expr> arguments =
        switch (function) {
          case ABS -> List.of(numeric(name, given.get(0)));
          case LENGTH, UPPER, CONCAT ->
              given.stream().map(e -> convert(name, e, Type.TEXT)).toList();
          case COALESCE -> unify(name, given.get(0), given.get(1));
        };
    return new Call(
        function, arguments, function == Builtin.LENGTH ? Type.INT : arguments.get(0).type());
  }

  static Expr cast(Token at, Expr given, Type to) {
    Expr operand = isNull(given) ? new Literal(null, to) : given;
    Type from = operand.type();
    boolean converts =
        switch (to) {
          case INT -> from == Type.FLOAT || from == Type.BOOL;
          case FLOAT -> from == Type.INT;
          case TEXT -> from == Type.INT || from == Type.DATE;
          case BOOL, DATE -> false;
        };
    if (from != to && !converts) {
      throw at.error("cannot cast " + from + " to " + to);
    }
    return new Cast(operand, to);
  }

  /** Gives the expressions one type. An int beside a float becomes a float. */
  static List<Expr> unify(Token at, Expr... given) {
    Type common =
        Stream.of(given)
            .filter(e -> !isNull(e))
            .map(Expr::type)
            .reduce((a, b) -> a == Type.INT && b == Type.FLOAT ? b : a)
            .orElse(NULL.type());
    return Stream.of(given).map(e -> convert(at, e, common)).toList();
  }

  static Expr convert(Token at, Expr given, Type wanted) {
    if (given.type() == wanted) {
      return given;
    } else if (isNull(given)) {
      return new Literal(null, wanted);
    } else if (given.type() == Type.INT && wanted == Type.FLOAT) {
      return new Cast(given, wanted);
    }
    throw at.error("expected " + wanted + ", but found " + given.type());
  }

  private static Expr numeric(Token at, Expr given) {
    if (given.type() != Type.INT && given.type() != Type.FLOAT) {
      throw at.error("expected a number, but found " + given.type());
    }
    return given;
  }

  private static boolean isNull(Expr expr) {
    return expr instanceof Literal literal && literal.value() == null;
  }
}
