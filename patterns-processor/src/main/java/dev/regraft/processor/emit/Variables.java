package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.emit.Statement.Kind;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.tree.Value;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Declares the variables of a matcher, each where it is first needed. */
final class Variables {
  final Value op = Value.local("op", TypeName.INT);
  final Value root;
  final Value context;
  final Value match;
  final Value roles = Value.local("roles", Engine.CHAIN_SITE.nestedClass("Roles"));

  /** The number of a rule, which differs between the matchers that call its method. */
  final Value rule = Value.local("rule", TypeName.INT);

  /** The parameters that many methods have, in their order. */
  private final List<Value> given;

  Variables(Value root, Value context) {
    this.root = root;
    this.context = context;
    match = Value.local("match", ParameterizedTypeName.get(Engine.MATCH, root.type()));
    given = List.of(op, root, context, match, roles, rule);
  }

  /**
   * Declares what the code reads, and returns it with a value for each {@link Code.Given}.
   *
   * @param blamed the number of the rule that is named if an extractor that is declared now throws
   */
  Code use(Block block, Code code, Object blamed) {
    return code.replace(
        part -> {
          if (part instanceof Code.Given name) {
            return use(block, name, blamed);
          }
          return part instanceof Value value ? use(block, value, blamed) : part;
        });
  }

  Value use(Block block, Value value, Object blamed) {
    if (!block.has(value)) {
      Code definition = use(block, requireNonNull(value.definition(), value.hint()), blamed);
      if (value.cost() == Value.Cost.EXTRACTED) {
        block.add(Kind.EXPRESSION, Code.of("$L.extracts($L)", use(block, match, blamed), blamed));
      }
      block.declare(value);
      block.add(Statement.declaring(value, definition));
    }
    return value;
  }

  /** Returns a value, or if it has no variable yet its code. A parameter gives it its type. */
  Object argument(Block block, Value value, int blamed) {
    Code definition = value.definition();
    return definition == null || value.cost() == Value.Cost.EXTRACTED || block.has(value)
        ? use(block, value, blamed)
        : use(block, definition, blamed);
  }

  /** Returns the parameters of a method: its {@code own} first, and the common ones last. */
  List<Value> parameters(Block block, List<Value> own) {
    Stream<Value> captured = block.parameters.stream().skip(own.size());
    return Stream.concat(own.stream(), captured.sorted(Comparator.comparingInt(given::indexOf)))
        .toList();
  }

  private Object use(Block block, Code.Given name, Object blamed) {
    return switch (name) {
      case ROOT -> use(block, root, blamed);
      case CONTEXT -> use(block, context, blamed);
      case MATCH -> use(block, match, blamed);
      case TOPOLOGY -> Code.of("$L.topology()", use(block, match, blamed));
    };
  }
}
