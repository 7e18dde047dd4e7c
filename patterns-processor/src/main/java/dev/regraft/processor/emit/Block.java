package dev.regraft.processor.emit;

import dev.regraft.processor.emit.Method.Returns;
import dev.regraft.processor.emit.Statement.Kind;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A block that is being written, with the variables that it can see. */
final class Block {
  final Returns returns;

  /** What the names of the methods that are split off from this one start with. */
  final String stem;

  /** Those of the whole method, which gains one for each value that it takes from its caller. */
  final Set<Value> parameters;

  final List<Statement> statements = new ArrayList<>();
  private final Set<Value> variables = new HashSet<>();
  private final Predicate<Value> outside;

  private Block(Returns returns, String stem, Set<Value> parameters, Predicate<Value> outside) {
    this.returns = returns;
    this.stem = stem;
    this.parameters = parameters;
    this.outside = outside;
  }

  /** Returns the body of a method, whose caller can give the values that are {@code passed}. */
  static Block ofMethod(Returns returns, String stem, List<Value> own, Predicate<Value> passed) {
    Set<Value> parameters = new LinkedHashSet<>(own);
    return new Block(
        returns,
        stem,
        parameters,
        value -> parameters.contains(value) || (passed.test(value) && parameters.add(value)));
  }

  Block nested() {
    return new Block(returns, stem, parameters, this::has);
  }

  void declare(Value value) {
    variables.add(value);
  }

  /** Returns whether a value is at hand, if need be as a new parameter. */
  boolean has(Value value) {
    return variables.contains(value) || outside.test(value);
  }

  /** Adds a statement, unless it could not be reached. */
  void add(Statement statement) {
    if (!Statement.endsInReturn(statements)) {
      statements.add(statement);
    }
  }

  void add(Kind kind, Code code) {
    add(Statement.of(kind, code));
  }

  void add(Kind kind, Code head, Block body) {
    add(new Statement(kind, head, body.statements));
  }
}
