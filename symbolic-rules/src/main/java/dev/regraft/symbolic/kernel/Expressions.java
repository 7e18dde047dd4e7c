package dev.regraft.symbolic.kernel;

import static java.util.stream.Collectors.joining;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.syntax.Token;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes one value of a kernel, given the texts of its sources. */
@PatternFunctions(ir = UOp.class)
interface Expressions {
  int ATOM = Token.PREFIX + 1;

  /** An expression, and how tightly it binds. */
  record Text(String text, int precedence) {
    /** The expression at a place that needs at least this precedence. */
    String at(int lowest) {
      return precedence < lowest ? "(" + text + ")" : text;
    }
  }

  @Patterns(
      """
      Binary(op, ..) let token = tokenOf(op, node) if token != null ~> infix(x.get(0), token, x.get(1)),
      Neg(_)                          ~> prefixed("-" + x.get(0).at(ATOM)),
      Not(_) if node.dtype().isBool() ~> prefixed("!" + x.get(0).at(ATOM)),
      Where(..)           ~> choice(x.get(0), x.get(1), x.get(2)),
      LoadGated(..)       ~> choice(x.get(2), access(x), atom(node.dtype().isBool() ? "false" : "0")),
      Load(..)            ~> access(x),
      Buffer { name, .. } ~> atom(name),
      Const(value)        ~> literal(value, node.dtype()),
      VConst(values)      ~> vector([literal(value, node.dtype()) for value in values]),
      Vectorize(_)        ~> vector(x),
      Gep { lanes, .. }   ~> atom(x.get(0).at(ATOM) + lanes),
      Cast(_, to)         ~> call(to.element().toString(), x),
      BitCast(_, to)      ~> call("bitcast_" + to.element(), x),
      _                   ~> call(nameOf(node), x),
      """)
  Text text(UOp node, List<Text> x);

  static @Nullable Token tokenOf(BinaryOp op, UOp node) {
    return Token.infix(op, node.dtype().isBool());
  }

  static String nameOf(UOp node) {
    // To work out ATOM, ecj resolves the imports of this file before the class is generated.
    return dev.regraft.symbolic.UOpIr.INSTANCE.operationName(node).toLowerCase(Locale.ROOT);
  }

  static Text atom(String text) {
    return new Text(text, ATOM);
  }

  static Text prefixed(String text) {
    return new Text(text, Token.PREFIX);
  }

  static Text infix(Text left, Token token, Text right) {
    int level = token.precedence;
    return new Text(left.at(level) + token.spaced + right.at(level + 1), level);
  }

  static Text choice(Text condition, Text then, Text otherwise) {
    int level = Token.CONDITIONAL;
    return new Text(
        condition.at(level + 1) + " ? " + then.at(level + 1) + " : " + otherwise.text, level);
  }

  static Text access(List<Text> x) {
    return atom(x.get(0).at(ATOM) + "[" + x.get(1).text + "]");
  }

  static Text call(String function, List<Text> x) {
    return atom(x.stream().map(Text::text).collect(joining(", ", function + "(", ")")));
  }

  static Text vector(List<Text> lanes) {
    return atom(
        lanes.stream().map(Text::text).distinct().count() == 1
            ? "{" + lanes.get(0).text + ", ..}"
            : lanes.stream().map(Text::text).collect(joining(", ", "{", "}")));
  }

  static Text literal(ConstValue value, DType dtype) {
    boolean isSingle = value.isFloat() && dtype.bits() == 32;
    return prefixed(isSingle ? Float.toString((float) value.asDouble()) : value.toString());
  }
}
