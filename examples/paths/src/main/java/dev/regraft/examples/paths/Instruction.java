package dev.regraft.examples.paths;

import dev.regraft.examples.paths.PathExpr.Join;
import dev.regraft.examples.paths.PathExpr.Literal;
import dev.regraft.examples.paths.PathExpr.Parameter;
import dev.regraft.examples.paths.PathExpr.Parent;
import dev.regraft.examples.paths.PathExpr.WithSuffix;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Does the operation of {@code node} on the slots {@code sources}, into the slot {@code target}.
 */
record Instruction(int target, PathExpr node, List<Integer> sources) {
  void execute(Path[] slots, Map<String, Path> arguments) {
    if (node instanceof Literal literal) {
      slots[target] = literal.value();
    } else if (node instanceof Parameter parameter) {
      Path argument = arguments.get(parameter.name());
      if (argument == null) {
        throw new IllegalArgumentException("no value for the parameter " + parameter.name());
      }
      slots[target] = argument;
    } else if (node instanceof Join) {
      slots[target] = slots[sources.get(0)].resolve(slots[sources.get(1)]);
    } else if (node instanceof Parent) {
      slots[target] = Lexical.parent(slots[sources.get(0)]);
    } else if (node instanceof WithSuffix change) {
      slots[target] = Lexical.withSuffix(slots[sources.get(0)], change.suffix());
    } else {
      throw new AssertionError("the rules leave no " + NodeIr.INSTANCE.operationName(node));
    }
  }

  @Override
  public String toString() {
    StringBuilder line = new StringBuilder("r" + target + " = ");
    line.append(NodeIr.INSTANCE.operationName(node));
    sources.forEach(source -> line.append(" r").append(source));
    if (node instanceof Literal literal) {
      line.append(" \"").append(literal.value()).append('"');
    } else if (node instanceof Parameter parameter) {
      line.append(' ').append(parameter.name());
    } else if (node instanceof WithSuffix change) {
      line.append(" \"").append(change.suffix()).append('"');
    }
    return line.toString();
  }
}
