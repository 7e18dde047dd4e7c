package dev.regraft.examples.query.machine;

import dev.regraft.examples.query.ir.Expr.Literal;
import dev.regraft.examples.query.ir.Type;
import dev.regraft.examples.query.machine.Column.Bits;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/** One run of purely boolean bytecode: on whole columns, 64 rows at a time, and copying none. */
final class BitmapMachine {
  private static final Set<Opcode> OPCODES =
      EnumSet.of(Opcode.LOAD, Opcode.CONST, Opcode.NOT, Opcode.IS_NULL, Opcode.AND, Opcode.OR);

  private final Bytecode bytecode;
  private final Table table;
  private final Bits[] stack;

  /** For each slot, whether its bitmaps were made by this run, and so may be overwritten. */
  private final boolean[] owned;

  BitmapMachine(Bytecode bytecode, Table table) {
    this.bytecode = bytecode;
    this.table = table;
    stack = new Bits[bytecode.maxDepth()];
    owned = new boolean[bytecode.maxDepth()];
  }

  static boolean canRun(Instruction instruction) {
    return instruction.type() == Type.BOOL && OPCODES.contains(instruction.opcode());
  }

  Column run() {
    int depth = 0;
    for (Instruction instruction : bytecode.code()) {
      depth -= instruction.opcode().pops;
      execute(instruction, depth++);
    }
    return stack[0];
  }

  private void execute(Instruction instruction, int slot) {
    Bits a = stack[slot];
    switch (instruction.opcode()) {
      case LOAD -> {
        stack[slot] = (Bits) table.column(instruction.column());
        owned[slot] = false;
      }
      case CONST -> {
        Object value = ((Literal) instruction.source()).value();
        Bits out = writable(slot);
        Arrays.fill(out.isTrue, Objects.equals(value, true) ? -1 : 0);
        Arrays.fill(out.isFalse, Objects.equals(value, false) ? -1 : 0);
      }
      case NOT -> stack[slot] = a.negated();
      case IS_NULL -> isNull(a, writable(slot));
      case AND -> and(a, stack[slot + 1], writable(slot));
      case OR -> and(a.negated(), stack[slot + 1].negated(), writable(slot).negated());
      default -> throw new AssertionError(instruction);
    }
  }

  private Bits writable(int slot) {
    if (!owned[slot]) {
      stack[slot] = new Bits(table.rowCount());
      owned[slot] = true;
    }
    return stack[slot];
  }

  private static void and(Bits a, Bits b, Bits out) {
    for (int i = 0; i < out.isTrue.length; i++) {
      out.isTrue[i] = a.isTrue[i] & b.isTrue[i];
      out.isFalse[i] = a.isFalse[i] | b.isFalse[i];
    }
  }

  private static void isNull(Bits a, Bits out) {
    for (int i = 0; i < out.isTrue.length; i++) {
      long known = a.isTrue[i] | a.isFalse[i];
      out.isTrue[i] = ~known;
      out.isFalse[i] = known;
    }
  }
}
