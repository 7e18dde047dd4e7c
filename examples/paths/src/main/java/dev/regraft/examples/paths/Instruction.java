package dev.regraft.examples.paths;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Does an operation on the slots {@code sources}, into the slot {@code target}. */
record Instruction(int target, Operation operation, List<Integer> sources) {
  void execute(Path[] slots, Map<String, Path> arguments) {
    slots[target] =
        operation.action().apply(sources.stream().map(source -> slots[source]).toList(), arguments);
  }

  @Override
  public String toString() {
    StringBuilder line = new StringBuilder("r" + target + " = " + operation.name());
    sources.forEach(source -> line.append(" r").append(source));
    return line.append(operation.immediate()).toString();
  }
}
