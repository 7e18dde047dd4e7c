package dev.regraft.examples.paths;

import dev.regraft.annotations.Ir;
import java.util.List;

/** The machine's IR: a graph of values, which have no slots yet. */
@Ir
sealed interface Code {
  record Value(Operation operation, List<Value> operands) implements Code {}

  record Return(List<Value> results) implements Code {}
}
