package dev.regraft.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.emit.Statement.Kind;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Shortens statements as a programmer would, with the same tests and calls in the same order. */
final class Tidier {
  private static final String ATTEMPT = "($L = $L) != null";
  private static final String EITHER = "($L || $L)";

  /** The variable that holds what a call gave, until it is known not to be null. */
  private final Value result;

  Tidier(Value result) {
    this.result = result;
  }

  List<Statement> tidy(List<Statement> statements) {
    List<Statement> rest = new ArrayList<>();
    for (int i = statements.size() - 1; i >= 0; i--) {
      Statement statement = statements.get(i);
      if (statement.kind() == Kind.DECLARE && isNeedless(statement.declared(), rest)) {
        Value value = statement.declared();
        rest =
            new ArrayList<>(
                Statement.replace(rest, part -> part == value ? statement.initializer() : part));
      } else {
        boolean hasElse = !rest.isEmpty() && rest.get(0).kind() == Kind.ELSE_IF;
        rest.addAll(0, tidy(statement, hasElse));
      }
    }
    return joined(rest);
  }

  /** Joins each run of bare attempts at rules into one {@code if}. */
  private List<Statement> joined(List<Statement> statements) {
    List<Statement> joined = new ArrayList<>();
    for (Statement statement : statements) {
      int last = joined.size() - 1;
      if (last >= 0 && isAttempt(statement) && isAttempt(joined.get(last))) {
        joined.set(
            last, returnIf(Code.of(EITHER, joined.get(last).code().bare(), statement.code())));
      } else {
        joined.add(statement);
      }
    }
    return joined;
  }

  private static boolean isAttempt(Statement statement) {
    return statement.kind() == Kind.IF
        && Set.of(ATTEMPT, EITHER).contains(statement.code().format());
  }

  private List<Statement> tidy(Statement statement, boolean hasElse) {
    Kind kind = statement.kind();
    if (kind == Kind.TRY) {
      return List.of(returnIf(Code.of(ATTEMPT, result, statement.code())));
    } else if (kind == Kind.SWITCH && allCasesAre(Kind.TRY, statement)) {
      Code head = Code.of("$L = switch ($L)", result, statement.code());
      return List.of(asExpression(head, statement), returnIf(Code.of("$L != null", result)));
    }
    List<Statement> body = tidy(statement.body());
    if ((kind == Kind.IF || kind == Kind.ELSE_IF)
        && !hasElse
        && body.size() == 1
        && body.get(0).kind() == Kind.IF) {
      Code both = Code.of("$L && $L", statement.code(), body.get(0).code());
      return List.of(new Statement(kind, both, body.get(0).body()));
    }
    return List.of(new Statement(kind, statement.code(), body));
  }

  /** Returns the tidy body of a method, which ends by returning {@code otherwise}. */
  List<Statement> tidy(List<Statement> statements, Code otherwise) {
    List<Statement> body = new ArrayList<>(tidy(statements));
    if (Statement.endsInReturn(body)) {
      return body;
    }
    Statement last = body.isEmpty() ? null : body.get(body.size() - 1);
    boolean givesNode = otherwise.format().equals("null");
    if (last != null && givesNode && last.kind() == Kind.SWITCH && allCasesAre(Kind.RETURN, last)) {
      body.set(body.size() - 1, asExpression(Code.of("return switch ($L)", last.code()), last));
    } else if (last != null && last.kind() == Kind.IF && returnsAtOnce(last)) {
      Code value = last.body().get(0).code();
      Code whole =
          givesNode
              ? Code.of("$L ? $L : null", last.code(), value)
              : value.format().equals("true")
                  ? last.code().bare()
                  : Code.of("$L && $L", last.code(), value);
      body.set(body.size() - 1, Statement.of(Kind.RETURN, whole));
    } else {
      body.add(Statement.of(Kind.RETURN, otherwise));
    }
    return body;
  }

  private static boolean returnsAtOnce(Statement statement) {
    return statement.body().size() == 1 && Statement.endsInReturn(statement.body());
  }

  private static boolean allCasesAre(Kind kind, Statement choice) {
    return choice.body().stream()
        .allMatch(each -> each.body().size() == 1 && each.body().get(0).kind() == kind);
  }

  private static Statement asExpression(Code head, Statement choice) {
    List<Statement> arms = new ArrayList<>();
    for (Statement each : choice.body()) {
      Code arm = Code.of("case $L -> $L", each.code(), each.body().get(0).code());
      arms.add(Statement.of(Kind.EXPRESSION, arm));
    }
    arms.add(Statement.of(Kind.EXPRESSION, Code.of("default -> null")));
    return new Statement(Kind.SWITCH_EXPRESSION, head, arms);
  }

  private Statement returnIf(Code condition) {
    return new Statement(
        Kind.IF, condition, List.of(Statement.of(Kind.RETURN, Code.of("$L", result))));
  }

  /** Returns whether a variable is never read, or is a plain read that can stand at its one use. */
  private static boolean isNeedless(Value value, List<Statement> scope) {
    long uses = Statement.uses(value, scope);
    if (uses != 1) {
      // A let has no definition. It is computed in its turn, whether or not it is read.
      return uses == 0 && value.cost() != Value.Cost.EXTRACTED && value.definition() != null;
    }
    List<Statement> loops =
        Statement.flatten(scope).filter(each -> each.kind() == Kind.FOR).toList();
    // With type arguments, the expression could have another type than the variable.
    return value.cost() == Value.Cost.READ
        && isPlain(value)
        && value.holder() != null
        && isPlain(value.holder())
        && Statement.uses(value, loops) == 0;
  }

  private static boolean isPlain(Value value) {
    return value.type() instanceof ClassName || value.type().isPrimitive();
  }
}
