package dev.regraft.examples.compiler.machine;

import dev.regraft.annotations.Ir;
import dev.regraft.examples.compiler.ir.Expr.Var;
import dev.regraft.examples.compiler.ir.Op;
import java.util.List;
import java.util.Optional;

/**
 * The target's IR. {@link Select} builds trees, in which an instruction stands for the register
 * with its result. {@link Emitter} lays them out in a row, with registers and jumps.
 */
@Ir
sealed interface Machine {
  /** What the last operand of an instruction may be. The others are values. */
  sealed interface Operand extends Machine {}

  /** An immediate, which has 32 bits. */
  record Imm(int value) implements Operand {}

  /** The cell at {@code base + index * scale + offset}. */
  record Mem(Value base, Optional<Value> index, int scale, int offset) implements Operand {}

  /** What is in a register. */
  sealed interface Value extends Operand {}

  record Mov(Operand source) implements Value {}

  record MovWide(long value) implements Value {}

  record Alu(Op op, Value left, Operand right) implements Value {}

  /** Computes {@code left * right + addend}. */
  record MulAdd(Value left, Value right, Operand addend) implements Value {}

  record Alloc(int size) implements Value {}

  record Store(Mem target, Value source) implements Value {}

  record Call(String function, List<Value> arguments) implements Value {}

  // Only trees have these three.

  record Local(Var variable) implements Value {}

  record Bind(Var variable, Value value, Value rest) implements Value {}

  record Branch(Value test, Value nonZero, Value zero) implements Value {}

  // The emitter puts these in their place.

  record Reg(int number) implements Value {}

  record Jump(int line) implements Machine {}

  record JumpIfZero(Value test, int line) implements Machine {}

  record Return(Value result) implements Machine {}
}
