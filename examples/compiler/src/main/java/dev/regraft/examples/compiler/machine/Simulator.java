package dev.regraft.examples.compiler.machine;

import dev.regraft.examples.compiler.ir.Memory;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.ir.StackLimitException;
import dev.regraft.examples.compiler.machine.Machine.Alloc;
import dev.regraft.examples.compiler.machine.Machine.Alu;
import dev.regraft.examples.compiler.machine.Machine.Call;
import dev.regraft.examples.compiler.machine.Machine.Imm;
import dev.regraft.examples.compiler.machine.Machine.Jump;
import dev.regraft.examples.compiler.machine.Machine.JumpIfZero;
import dev.regraft.examples.compiler.machine.Machine.Mem;
import dev.regraft.examples.compiler.machine.Machine.Mov;
import dev.regraft.examples.compiler.machine.Machine.MovWide;
import dev.regraft.examples.compiler.machine.Machine.MulAdd;
import dev.regraft.examples.compiler.machine.Machine.Operand;
import dev.regraft.examples.compiler.machine.Machine.Reg;
import dev.regraft.examples.compiler.machine.Machine.Return;
import dev.regraft.examples.compiler.machine.Machine.Store;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Runs machine code. An instance is the frame of one call. */
public final class Simulator {
  private static final int MAX_STACK_WORDS = 16_000_000;
  private static final int WORDS_OF_A_CALL = 8;

  private final Routine routine;
  private final Memory memory;
  private final @Nullable Simulator caller;
  private final int stackWords;
  private final long[] registers;
  private int line;

  private Simulator(Routine routine, Memory memory, @Nullable Simulator caller, long[] arguments) {
    this.routine = routine;
    this.memory = memory;
    this.caller = caller;
    stackWords = (caller == null ? 0 : caller.stackWords) + WORDS_OF_A_CALL + routine.registers();
    if (stackWords > MAX_STACK_WORDS) {
      throw new StackLimitException(routine.name());
    }
    registers = Arrays.copyOf(arguments, routine.registers());
  }

  /** Returns what {@code main} gives. */
  public static long run(Code code, Memory memory, long... arguments) {
    Simulator frame = new Simulator(code.routine(Program.MAIN), memory, null, arguments);
    while (true) {
      Machine instruction = frame.routine.lines().get(frame.line).instruction();
      if (instruction instanceof Jump jump) {
        frame.line = jump.line();
      } else if (instruction instanceof JumpIfZero jump) {
        frame.line = frame.read(jump.test()) == 0 ? jump.line() : frame.line + 1;
      } else if (instruction instanceof Call call) {
        long[] values = call.arguments().stream().mapToLong(frame::read).toArray();
        frame = new Simulator(code.routine(call.function()), memory, frame, values);
      } else if (instruction instanceof Return exit) {
        long result = frame.read(exit.result());
        if (frame.caller == null) {
          return result;
        }
        frame = frame.caller;
        frame.finishLine(result);
      } else {
        frame.finishLine(frame.compute(instruction));
      }
    }
  }

  private void finishLine(long result) {
    Reg target = routine.lines().get(line++).target();
    if (target != null) {
      registers[target.number()] = result;
    }
  }

  private long compute(Machine instruction) {
    if (instruction instanceof Mov mov) {
      return read(mov.source());
    } else if (instruction instanceof MovWide mov) {
      return mov.value();
    } else if (instruction instanceof Alu alu) {
      return alu.op().apply(read(alu.left()), read(alu.right()));
    } else if (instruction instanceof MulAdd mulAdd) {
      return read(mulAdd.left()) * read(mulAdd.right()) + read(mulAdd.addend());
    } else if (instruction instanceof Store store) {
      return memory.store(address(store.target()), read(store.source()));
    }
    return memory.allocate(((Alloc) instruction).size());
  }

  private long read(Operand operand) {
    if (operand instanceof Imm imm) {
      return imm.value();
    }
    return operand instanceof Mem mem
        ? memory.load(address(mem))
        : registers[((Reg) operand).number()];
  }

  private long address(Mem mem) {
    return read(mem.base()) + mem.index().map(this::read).orElse(0L) * mem.scale() + mem.offset();
  }
}
