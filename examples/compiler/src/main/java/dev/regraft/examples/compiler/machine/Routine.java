package dev.regraft.examples.compiler.machine;

import dev.regraft.examples.compiler.machine.Machine.Reg;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function's code. Each call has registers of its own, with the arguments in the first ones. */
record Routine(String name, int parameters, int registers, List<Line> lines) {
  /** An instruction, and the register that gets its result, if it has one. */
  record Line(@Nullable Reg target, Machine instruction) {}
}
