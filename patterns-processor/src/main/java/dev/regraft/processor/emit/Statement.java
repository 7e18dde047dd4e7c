package dev.regraft.processor.emit;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.tree.Value;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A statement of a matcher. Its variables are values, which get their names when it is written. */
record Statement(Kind kind, Code code, List<Statement> body) {
  /** What the code is. */
  enum Kind {
    /** A {@link Declaration} and its initializer. */
    DECLARE,
    EXPRESSION,
    RETURN,
    /** A call whose result is returned unless it is null. */
    TRY,
    IF,
    /** It follows an {@code IF}, or another of its kind. */
    ELSE_IF,
    /** The head of a loop. */
    FOR,
    /** A selector. The body holds the cases. */
    SWITCH,
    /** The text before the arms, which are the expressions in the body. */
    SWITCH_EXPRESSION,
    /** Labels. */
    CASE
  }

  /**
   * The type and name of a new variable.
   *
   * @param isPattern whether it follows {@code instanceof}, where an unused name is left out
   */
  record Declaration(Value value, String hint, boolean isPattern) implements Code.Hole {
    static Declaration of(Value value) {
      return new Declaration(value, value.hint(), false);
    }
  }

  static Statement of(Kind kind, Code code) {
    return new Statement(kind, code, List.of());
  }

  static Statement declaring(Value value, Code initializer) {
    return of(Kind.DECLARE, Code.of("$L = $L", Declaration.of(value), initializer));
  }

  /** Returns the variable of a {@code DECLARE}. */
  Value declared() {
    return ((Declaration) code.arguments().get(0)).value;
  }

  /** Returns the initializer of a {@code DECLARE}. */
  Code initializer() {
    return (Code) code.arguments().get(1);
  }

  /** Returns these statements and all within them, in the order of the text. */
  static Stream<Statement> flatten(List<Statement> statements) {
    return statements.stream().flatMap(each -> Stream.concat(Stream.of(each), flatten(each.body)));
  }

  static long uses(Value value, List<Statement> statements) {
    return flatten(statements).flatMap(each -> each.code.holes()).filter(value::equals).count();
  }

  /** Applies {@link Code#replace} throughout, in the order of the text. */
  static List<Statement> replace(List<Statement> statements, UnaryOperator<Object> replacement) {
    return statements.stream()
        .map(
            each ->
                new Statement(
                    each.kind, each.code.replace(replacement), replace(each.body, replacement)))
        .toList();
  }

  static boolean endsInReturn(List<Statement> statements) {
    return !statements.isEmpty() && statements.get(statements.size() - 1).kind == Kind.RETURN;
  }
}
