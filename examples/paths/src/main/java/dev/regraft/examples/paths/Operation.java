package dev.regraft.examples.paths;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What the machine does in one step.
 *
 * @param immediate its constant, as the listing shows it, or the empty string
 */
record Operation(String name, String immediate, Action action) {
  /** Computes a path from the operands, or from the arguments of the run. */
  interface Action {
    Path apply(List<Path> operands, Map<String, Path> arguments);
  }

  static final Operation JOIN =
      new Operation("Join", "", (operands, arguments) -> operands.get(0).resolve(operands.get(1)));
  static final Operation PARENT =
      new Operation("Parent", "", (operands, arguments) -> Lexical.parent(operands.get(0)));

  static Operation literal(Path value) {
    return new Operation("Literal", " \"" + value + '"', (operands, arguments) -> value);
  }

  static Operation withSuffix(String suffix) {
    return new Operation(
        "WithSuffix",
        " \"" + suffix + '"',
        (operands, arguments) -> Lexical.withSuffix(operands.get(0), suffix));
  }

  static Operation parameter(String name) {
    return new Operation(
        "Parameter",
        " " + name,
        (operands, arguments) -> {
          Path argument = arguments.get(name);
          if (argument == null) {
            throw new IllegalArgumentException("no value for the parameter " + name);
          }
          return argument;
        });
  }
}
