package dev.regraft.examples.query.machine;

import dev.regraft.examples.query.ir.Expr;
import dev.regraft.examples.query.ir.Expr.Arithmetic;
import dev.regraft.examples.query.ir.Expr.Compare;
import dev.regraft.examples.query.ir.Expr.Literal;
import dev.regraft.examples.query.ir.TreeWalker;
import dev.regraft.examples.query.ir.Type;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntConsumer;

/** One run of any bytecode. Each instruction works on a batch of rows, in place on the stack. */
final class StackMachine {
  /** Small enough that the stack stays in the processor's cache. */
  static final int BATCH_ROWS = 1024;

  private final Bytecode bytecode;
  private final Table table;
  private final Batch[] stack;
  private int firstRow;
  private int rows;

  StackMachine(Bytecode bytecode, Table table) {
    this.bytecode = bytecode;
    this.table = table;
    stack = new Batch[bytecode.maxDepth()];
    Arrays.setAll(stack, slot -> new Batch(Math.min(BATCH_ROWS, table.rowCount())));
  }

  Column run() {
    Column result = Column.allocate(bytecode.type(), table.rowCount());
    for (firstRow = 0; firstRow < table.rowCount(); firstRow += rows) {
      rows = Math.min(BATCH_ROWS, table.rowCount() - firstRow);
      int depth = 0;
      for (Instruction instruction : bytecode.code()) {
        depth -= instruction.opcode().pops;
        execute(instruction, depth++);
      }
      result.store(firstRow, rows, stack[0]);
    }
    return result;
  }

  /** The operands start at {@code slot}, and the result takes the place of the first. */
  private void execute(Instruction instruction, int slot) {
    Type type = instruction.type();
    Expr source = instruction.source();
    Batch a = stack[slot];
    Batch b = instruction.opcode().pops > 1 ? stack[slot + 1] : a;
    switch (instruction.opcode()) {
      case LOAD -> table.column(instruction.column()).load(firstRow, rows, a);
      case CONST -> a.fill(rows, type, ((Literal) source).value());
      case FALLBACK -> walk(source, a);
      case NOT -> Kernels.not(a, rows);
      case IS_NULL -> Kernels.isNull(a, rows);
      case AND -> Kernels.connect(0, a, b, a, rows);
      case OR -> Kernels.connect(1, a, b, a, rows);
      case LT, EQ, LE, GT, NE, GE -> Kernels.compare(((Compare) source).op(), type, a, b, a, rows);
      case BETWEEN -> Kernels.between(type, a, b, stack[slot + 2], rows);
      case ADD, SUB, MUL, DIV, MOD -> Kernels.arithmetic((Arithmetic) source, a, b, rows);
      case ABS -> Kernels.abs(type, a, rows);
      case LENGTH ->
          eachKnown(a, i -> a.numbers[i] = a.texts[i].codePointCount(0, a.texts[i].length()));
      case UPPER -> eachKnown(a, i -> a.texts[i] = a.texts[i].toUpperCase(Locale.ROOT));
      case CONCAT -> {
        Kernels.eitherNull(a, b, a, rows);
        eachKnown(a, i -> a.texts[i] += b.texts[i]);
      }
      case COALESCE -> Kernels.coalesce(type, a, b, rows);
      case TO_INT -> Kernels.toInt(type, a, rows);
      case TO_FLOAT -> Kernels.toFloat(a, rows);
      case TO_TEXT -> eachKnown(a, i -> a.texts[i] = String.valueOf(a.get(i, type)));
      case YEAR -> eachKnown(a, i -> a.numbers[i] = a.getDate(i).getYear());
      case MONTH -> eachKnown(a, i -> a.numbers[i] = a.getDate(i).getMonthValue());
      case DAY -> eachKnown(a, i -> a.numbers[i] = a.getDate(i).getDayOfMonth());
    }
  }

  private void eachKnown(Batch batch, IntConsumer action) {
    for (int i = 0; i < rows; i++) {
      if (!batch.isNull(i)) {
        action.accept(i);
      }
    }
  }

  private void walk(Expr expr, Batch result) {
    for (int i = 0; i < rows; i++) {
      int row = firstRow + i;
      result.set(
          i,
          new TreeWalker(name -> table.column(table.schema().indexOf(name)).get(row))
              .evaluate(expr));
    }
  }
}
