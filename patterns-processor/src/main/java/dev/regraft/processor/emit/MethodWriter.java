package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.emit.Statement.Declaration;
import dev.regraft.processor.emit.Statement.Kind;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.tree.Value;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Writes one method as Java. */
final class MethodWriter {
  private static final int COMMENT_LENGTH = 400;

  private final Method method;
  private final Value result;
  private final List<Statement> body;
  private final LocalNames names;
  private final Function<Code.Hole, CodeBlock> members;
  private final CodeBlock.Builder code = CodeBlock.builder();

  /** {@code members} gives the names of the fields and methods that the code refers to. */
  MethodWriter(
      Method method,
      TypeName resultType,
      Set<String> reserved,
      Function<Code.Hole, CodeBlock> members) {
    this.method = method;
    this.members = members;
    result = Value.local("result", resultType);
    Tidier tidier = new Tidier(result);
    body =
        switch (method.returns) {
          case NODE -> tidier.tidy(method.body, Code.of("null"));
          case BOOLEAN -> tidier.tidy(method.body, Code.of("false"));
          case NOTHING -> tidier.tidy(method.body);
        };
    names = new LocalNames(body, reserved);
  }

  MethodSpec.Builder write(String name) {
    MethodSpec.Builder spec = MethodSpec.methodBuilder(name);
    if (method.fire != null) {
      code.add("// $L\n", comment(method.fire.source()));
    }
    if (Statement.uses(result, body) > 0) {
      code.add("$T $L;\n", result.type(), names.declare(Declaration.of(result), List.of()));
    }
    for (Value parameter : method.parameters) {
      spec.addParameter(parameter.type(), names.declare(Declaration.of(parameter), body));
    }
    write(body);
    spec.addCode(code.build());
    return switch (method.returns) {
      case NODE -> spec.returns(result.type());
      case BOOLEAN -> spec.returns(TypeName.BOOLEAN);
      case NOTHING -> spec;
    };
  }

  private void write(List<Statement> statements) {
    for (int i = 0; i < statements.size(); i++) {
      Statement statement = statements.get(i);
      List<Statement> rest = statements.subList(i + 1, statements.size());
      List<Statement> scope = statements.subList(i, statements.size());
      switch (statement.kind()) {
        case DECLARE, EXPRESSION -> code.add("$L;\n", render(statement.code(), scope));
        case RETURN -> code.add("return $L;\n", render(statement.code(), scope));
        case TRY -> throw new IllegalStateException("the tidier leaves no " + statement);
        case IF -> block("if ($L)", statement, rest);
        case ELSE_IF -> block("else if ($L)", statement, rest);
        case FOR -> block("for ($L)", statement, rest);
        case SWITCH -> block("switch ($L)", statement, rest);
        case SWITCH_EXPRESSION -> block("$L", statement, rest);
        case CASE -> block("case $L ->", statement, rest);
      }
    }
  }

  private void block(String head, Statement statement, List<Statement> rest) {
    int outer = names.mark();
    code.add(head + " {\n", render(statement.code().bare(), List.of(statement))).indent();
    write(statement.body());
    names.release(outer);
    boolean hasElse = !rest.isEmpty() && rest.get(0).kind() == Kind.ELSE_IF;
    code.unindent()
        .add(hasElse ? "} " : statement.kind() == Kind.SWITCH_EXPRESSION ? "};\n" : "}\n");
  }

  /** {@code scope} is where the variables that the code declares can be used. */
  private CodeBlock render(Code text, List<Statement> scope) {
    return text.render(
        hole -> {
          if (hole instanceof Declaration declaration) {
            TypeName type = declaration.value().type();
            return declaration.isPattern() && Statement.uses(declaration.value(), scope) == 0
                ? CodeBlock.of("$T", type)
                : CodeBlock.of("$T $L", type, names.declare(declaration, scope));
          }
          return hole instanceof Value value
              ? CodeBlock.of("$L", requireNonNull(names.find(value), value.hint()))
              : members.apply(hole);
        });
  }

  private static String comment(CheckedRule rule) {
    String text = rule.span().text();
    String cut = text.length() > COMMENT_LENGTH ? text.substring(0, COMMENT_LENGTH) + "..." : text;
    // A lone backslash could start a Unicode escape, which the compiler reads even in a comment.
    return cut.replace("\\", "\\\\").replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
  }
}
