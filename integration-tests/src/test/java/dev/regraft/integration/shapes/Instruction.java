package dev.regraft.integration.shapes;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One class for all operations. */
@Ir
record Instruction(@Operator Opcode opcode, List<Instruction> inputs, @Nullable Object argument) {
  enum Opcode {
    CONST,
    ADD,
    MUL,
    MUL_ACC
  }
}
