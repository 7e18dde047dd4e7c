package dev.regraft.examples.query.machine;

import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Printer;
import dev.regraft.examples.query.ir.Type;

/**
 * One step of the bytecode.
 *
 * @param type of the operands, or of the result if there are none
 * @param column the index that a {@code LOAD} reads
 * @param source the node that it stands for: its constant, its fallback, its place for errors
 */
record Instruction(Opcode opcode, Type type, int column, Expr source) {
  static final int NO_COLUMN = -1;

  @Override
  public String toString() {
    String index = opcode == Opcode.LOAD ? "#" + column + " " : "";
    String detail = opcode.pops == 0 ? index + Printer.print(source) : "";
    return "%-8s %-5s %s".formatted(opcode, type, detail).stripTrailing();
  }
}
