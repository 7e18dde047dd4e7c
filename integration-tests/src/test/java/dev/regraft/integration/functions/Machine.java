package dev.regraft.integration.functions;

import dev.regraft.annotations.Ir;
import java.util.List;

/** The IR that is built. Some of its operations have namesakes in {@link Source}. */
@Ir
sealed interface Machine {
  sealed interface Insn extends Machine {}

  record Imm(long value) implements Insn {}

  record Arg(String name) implements Insn {}

  record Add(Insn left, Insn right) implements Insn {}

  record Mul(Insn left, Insn right) implements Insn {}

  record Neg(Insn operand) implements Insn {}

  record AddImm(Insn left, long value) implements Insn {}

  record AddMem(Insn left, Offset address) implements Insn {}

  record Fetch(Offset address) implements Insn {}

  record Invoke(List<Insn> arguments) implements Insn {}

  record Offset(Insn base, long offset) implements Machine {}
}
