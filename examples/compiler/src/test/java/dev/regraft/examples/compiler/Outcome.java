package dev.regraft.examples.compiler;

import dev.regraft.examples.compiler.ir.Interpreter;
import dev.regraft.examples.compiler.ir.Memory;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.machine.Code;
import dev.regraft.examples.compiler.machine.Simulator;
import java.util.Map;

/** All that a run leaves behind. */
record Outcome(long result, Map<Long, Long> cells, long nextBlock) {
  static Outcome of(Program program, long... arguments) {
    Memory memory = new Memory();
    return of(Interpreter.run(program, memory, arguments), memory);
  }

  static Outcome of(Code code, long... arguments) {
    Memory memory = new Memory();
    return of(Simulator.run(code, memory, arguments), memory);
  }

  private static Outcome of(long result, Memory memory) {
    return new Outcome(result, memory.written(), memory.allocate(1));
  }
}
