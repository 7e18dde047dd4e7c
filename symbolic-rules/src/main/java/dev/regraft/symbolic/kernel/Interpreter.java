package dev.regraft.symbolic.kernel;

import static java.util.Objects.requireNonNull;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Buffer;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.End;
import dev.regraft.symbolic.Gep;
import dev.regraft.symbolic.Kernel;
import dev.regraft.symbolic.Load;
import dev.regraft.symbolic.LoadGated;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.Store;
import dev.regraft.symbolic.StoreGated;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.VConst;
import dev.regraft.symbolic.Vectorize;
import dev.regraft.symbolic.rules.Elementwise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/**
 * Runs one kernel. Each lane of each step has a register, and each step becomes closures on them.
 */
public final class Interpreter {
  private final Map<String, long[]> memory;
  private final IdentityHashMap<Step, long[][]> registers = new IdentityHashMap<>();
  private final Block code;
  private long arithmetic;

  /** Straight-line code, what one run of it counts, and a bound on its work with inner loops. */
  private final class Block implements Runnable {
    final List<Runnable> actions = new ArrayList<>();
    final Work work = new Work();
    long operations;

    void add(Step step, Runnable action) {
      actions.add(action);
      work.add(step, action);
    }

    @Override
    public void run() {
      arithmetic += operations;
      for (int i = 0; i < actions.size(); i++) {
        actions.get(i).run();
      }
    }
  }

  /** Prepares a kernel, or throws {@link IllegalArgumentException} if it is not fully lowered. */
  public Interpreter(Kernel kernel, Map<String, long[]> memory) {
    this.memory = memory;
    this.code = block(Schedule.of(kernel));
  }

  /** A bound on the steps that the kernels take. It is only made tight if it is past the limit. */
  public static double work(List<Interpreter> kernels, double limit) {
    double greatest = kernels.stream().mapToDouble(kernel -> kernel.code.work.greatest()).sum();
    Work.DryRun dryRun = new Work.DryRun(limit);
    return greatest <= limit
        ? greatest
        : kernels.stream().mapToDouble(kernel -> dryRun.steps(kernel.code.work)).sum();
  }

  /** Runs the kernel, and gives the number of arithmetic operations on values. */
  public long run() {
    arithmetic = 0;
    code.run();
    return arithmetic;
  }

  private Block block(List<Step> steps) {
    Block block = new Block();
    steps.forEach(step -> compile(step, block));
    return block;
  }

  private void compile(Step step, Block block) {
    UOp node = step.node;
    if (node.dtype().isTensor()) {
      throw new IllegalArgumentException(
          "a kernel cannot hold a " + node.dtype() + ": lower it first");
    } else if (node instanceof Reduce || node instanceof End) {
      nest(step, block);
    } else if (node instanceof Store || node instanceof StoreGated) {
      for (int lane = 0; lane < node.sources().get(1).dtype().lanes(); lane++) {
        block.add(step, store(step, lane));
      }
    } else if (!(node instanceof Buffer || node instanceof Sink)) {
      long[][] lanes = new long[node.dtype().lanes()][];
      Arrays.setAll(lanes, lane -> lane(step, lane, block));
      registers.put(step, lanes);
      if (Elementwise.test(node) && !step.isAddress) {
        block.operations += lanes.length;
      }
    }
  }

  /** The register of one lane of a value. Moving lanes about only renames registers. */
  private long[] lane(Step step, int lane, Block block) {
    UOp node = step.node;
    if (node instanceof Const c) {
      return new long[] {Words.of(c.value())};
    } else if (node instanceof VConst c) {
      return new long[] {Words.of(c.values().get(lane))};
    } else if (node instanceof Vectorize) {
      return operand(step, lane, 0);
    } else if (node instanceof Gep gep) {
      return operand(step, 0, gep.lanes().get(lane));
    }
    long[] out = new long[1];
    if (node instanceof Load || node instanceof LoadGated) {
      block.add(step, load(step, lane, out));
    } else if (Elementwise.test(node)) {
      block.add(step, arithmetic(step, lane, out));
    } else {
      throw new IllegalArgumentException("a kernel cannot run " + node);
    }
    return out;
  }

  private Runnable arithmetic(Step step, int lane, long[] out) {
    long[] a = operand(step, 0, lane);
    if (step.node instanceof Binary binary) {
      long[] b = operand(step, 1, lane);
      LongBinaryOperator op = Words.binary(binary.op(), binary.left().dtype().element());
      return () -> out[0] = op.applyAsLong(a[0], b[0]);
    } else if (step.node instanceof Ternary ternary) {
      long[] b = operand(step, 1, lane);
      long[] c = operand(step, 2, lane);
      LongBinaryOperator add = Words.binary(BinaryOp.ADD, ternary.dtype().element());
      LongBinaryOperator mul = Words.binary(BinaryOp.MUL, ternary.dtype().element());
      return ternary.op() == TernaryOp.WHERE
          ? () -> out[0] = a[0] != 0 ? b[0] : c[0]
          : () -> out[0] = add.applyAsLong(mul.applyAsLong(a[0], b[0]), c[0]);
    }
    LongUnaryOperator op = Words.unary(step.node);
    return () -> out[0] = op.applyAsLong(a[0]);
  }

  private Runnable load(Step step, int lane, long[] out) {
    Buffer buffer = buffer(step);
    long[] data = requireNonNull(memory.get(buffer.name()));
    long[] index = operand(step, 1, lane);
    long[] gate = gate(step, 2, lane);
    return () -> out[0] = gate[0] == 0 ? 0 : data[checked(index[0], buffer, "load")];
  }

  private Runnable store(Step step, int lane) {
    Buffer buffer = buffer(step);
    long[] data = requireNonNull(memory.get(buffer.name()));
    long[] index = operand(step, 1, lane);
    long[] value = operand(step, 2, lane);
    long[] gate = gate(step, 3, lane);
    return () -> {
      if (gate[0] != 0) {
        data[checked(index[0], buffer, "store")] = value[0];
      }
    };
  }

  private static Buffer buffer(Step access) {
    if (access.operands.get(0).node instanceof Buffer buffer) {
      return buffer;
    }
    throw new IllegalArgumentException("a kernel cannot run " + access.node);
  }

  private static int checked(long index, Buffer buffer, String access) {
    if (index < 0 || index >= buffer.size()) {
      throw new IndexOutOfBoundsException(
          "a "
              + access
              + " at "
              + index
              + " is outside "
              + buffer.name()
              + ", which has "
              + buffer.size()
              + " elements");
    }
    return (int) index;
  }

  private long[] gate(Step step, int index, int lane) {
    if (index == step.operands.size()) {
      return new long[] {1};
    }
    return operand(step, index, step.operands.get(index).node.dtype().isVector() ? lane : 0);
  }

  private long[] operand(Step step, int index, int lane) {
    return requireNonNull(registers.get(step.operands.get(index)))[lane];
  }

  private void nest(Step step, Block outer) {
    long[][] totals = new long[step.node.dtype().lanes()][1];
    registers.put(step, totals);
    if (step.node instanceof Reduce reduce) {
      long identity = Words.of(reduce.op().identity(reduce.dtype().element()));
      for (long[] total : totals) {
        outer.add(step, () -> total[0] = identity);
      }
    }
    enter(step, 0, outer, totals);
  }

  /** Adds the loops of a nest from {@code level} inward to {@code block}. */
  private void enter(Step step, int level, Block block, long[][] totals) {
    if (level < step.loops.size()) {
      Step.Loop loop = step.loops.get(level);
      long[] counter = new long[1];
      long[] end = operand(loop.counter(), 0, 0);
      registers.put(loop.counter(), new long[][] {counter});
      Block body = block(loop.body());
      enter(step, level + 1, body, totals);
      block.work.addLoop(loop.counter(), counter, end, body.work);
      block.add(
          step,
          () -> {
            for (counter[0] = 0; counter[0] < end[0]; counter[0]++) {
              body.run();
            }
          });
    } else if (step.node instanceof Reduce reduce) {
      LongBinaryOperator op = Words.binary(reduce.op().binary(), reduce.dtype().element());
      for (int lane = 0; lane < totals.length; lane++) {
        long[] total = totals[lane];
        long[] value = operand(step, 0, lane);
        block.add(step, () -> total[0] = op.applyAsLong(total[0], value[0]));
      }
      block.operations += totals.length;
    }
  }
}
