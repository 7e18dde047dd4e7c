package dev.regraft.symbolic.tensor;

import dev.regraft.symbolic.Buffer;
import dev.regraft.symbolic.Kernel;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.expand.InnerAxis;
import dev.regraft.symbolic.kernel.KernelPrinter;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Kernels in the order that they run, which leave a tensor of {@code shape} in {@code result}. */
public record Program(List<Kernel> kernels, Buffer result, List<Integer> shape) {
  /** The most elements that {@link #run} allows in one buffer. */
  public static final int MAX_BUFFER_ELEMENTS = 1 << 24;

  /** The most elements that {@link #run} allows in all buffers together. */
  public static final int MAX_TOTAL_ELEMENTS = 1 << 26;

  /** The most steps that {@link #run} takes on: loads, stores, operations and iterations. */
  public static final long MAX_STEPS = 1L << 34;

  /** What a run computed, and what it took. */
  public static final class Outcome {
    private final double[] values;
    private final int kernels;
    private final long arithmetic;

    Outcome(double[] values, int kernels, long arithmetic) {
      this.values = values;
      this.kernels = kernels;
      this.arithmetic = arithmetic;
    }

    /** The elements of the result, row-major. A boolean is 0 or 1. */
    public double[] values() {
      return values.clone();
    }

    /** How many kernels ran. */
    public int kernels() {
      return kernels;
    }

    /** The operations on values. Index arithmetic, loads and stores are not among them. */
    public long arithmetic() {
      return arithmetic;
    }
  }

  /** Copies the lists. */
  public Program {
    kernels = List.copyOf(kernels);
    shape = List.copyOf(shape);
  }

  /** The same program, with up to 16 iterations of each kernel's inner loop as one vector. */
  public Program unrolled() {
    return new Program(kernels.stream().map(InnerAxis::unroll).toList(), result, shape);
  }

  /** The kernels as loops, for people to read. */
  public String print() {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < kernels.size(); i++) {
      StringJoiner header = new StringJoiner(", ", "kernel " + i + "(", "):\n");
      for (UOp input : kernels.get(i).inputs()) {
        if (input instanceof Buffer b) {
          header.add(b.name() + ": " + b.dtype().element() + "[" + b.size() + "]");
        }
      }
      out.append(header).append(KernelPrinter.print(kernels.get(i)));
    }
    return out + "result " + result.name() + ": " + result.dtype().element().tensor(shape);
  }

  /**
   * Interprets the kernels.
   *
   * @param inputs the row-major elements of each buffer that no kernel writes. A boolean is 0 or 1
   * @throws IllegalArgumentException before any kernel runs, if an input is missing or does not fit
   *     its buffer, a kernel is not fully lowered, or the program is past a limit
   * @throws IndexOutOfBoundsException if a kernel reads or writes outside a buffer
   */
  public Outcome run(Map<String, double[]> inputs) {
    return new Machine(this, inputs).run();
  }
}
