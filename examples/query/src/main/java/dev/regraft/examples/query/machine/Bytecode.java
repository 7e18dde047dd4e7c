package dev.regraft.examples.query.machine;

import static java.util.stream.Collectors.joining;

import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Schema;
import dev.regraft.examples.query.ir.Type;
import java.util.List;

/** A compiled expression. It is immutable: each run has a machine of its own. */
record Bytecode(List<Instruction> code, int maxDepth, boolean onBitmaps) {
  static Bytecode compile(Expr expr, Schema schema, Mode mode) {
    List<Instruction> code =
        mode == Mode.TREE_WALKER
            ? List.of(new Instruction(Opcode.FALLBACK, expr.type(), Instruction.NO_COLUMN, expr))
            : Linearizer.linearize(expr, schema);
    int depth = 0;
    int maxDepth = 0;
    for (Instruction instruction : code) {
      depth += 1 - instruction.opcode().pops;
      maxDepth = Math.max(maxDepth, depth);
    }
    return new Bytecode(
        code, maxDepth, mode == Mode.FASTEST && code.stream().allMatch(BitmapMachine::canRun));
  }

  Type type() {
    return code.get(code.size() - 1).source().type();
  }

  Column run(Table table) {
    return onBitmaps ? new BitmapMachine(this, table).run() : new StackMachine(this, table).run();
  }

  @Override
  public String toString() {
    return (onBitmaps ? "bitmaps" : "batches")
        + ", stack depth "
        + maxDepth
        + "\n"
        + code.stream().map(instruction -> instruction + "\n").collect(joining());
  }
}
