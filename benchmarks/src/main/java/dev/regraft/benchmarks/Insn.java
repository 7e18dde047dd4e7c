package dev.regraft.benchmarks;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;

/** The IR that {@link Selection} builds. */
@Ir
sealed interface Insn {
  enum Alu {
    PLUS,
    MINUS,
    TIMES,
    OVER
  }

  record Imm(long value) implements Insn {}

  record Arg(int id) implements Insn {}

  record Negate(Insn operand) implements Insn {}

  record Binary(@Operator Alu alu, Insn left, Insn right) implements Insn {}

  record AddImm(Insn operand, long value) implements Insn {}

  record MulAdd(Insn left, Insn right, Insn addend) implements Insn {}
}
