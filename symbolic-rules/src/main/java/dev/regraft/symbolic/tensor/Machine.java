package dev.regraft.symbolic.tensor;

import static java.util.Objects.requireNonNull;

import dev.regraft.symbolic.Buffer;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.Store;
import dev.regraft.symbolic.StoreGated;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.kernel.Interpreter;
import dev.regraft.symbolic.kernel.Words;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The memory of one run of a program, and the checks that come before it. */
final class Machine {
  /** Every integer up to this one is a double. */
  private static final double MAX_EXACT = 0x1p53;

  private final Program program;
  private final Map<String, long[]> memory = new HashMap<>();

  Machine(Program program, Map<String, double[]> inputs) {
    this.program = program;
    Map<String, Buffer> buffers = new TreeMap<>(Map.of(program.result().name(), program.result()));
    Set<UOp> written = new HashSet<>();
    for (UOp node : UOpIr.INSTANCE.topologicalOrder(Sink.of(List.copyOf(program.kernels())))) {
      if (node instanceof Buffer b && !buffers.computeIfAbsent(b.name(), unused -> b).equals(b)) {
        throw new IllegalArgumentException("two different buffers are named " + b.name());
      } else if (node instanceof Store || node instanceof StoreGated) {
        written.add(node.sources().get(0));
      }
    }
    checkSizes(buffers.values());
    for (Buffer buffer : buffers.values()) {
      boolean isInput = buffer.size() > 0 && !written.contains(buffer);
      memory.put(
          buffer.name(),
          isInput ? read(buffer, inputs.get(buffer.name())) : new long[(int) buffer.size()]);
    }
  }

  private static void checkSizes(Collection<Buffer> buffers) {
    long total = 0;
    for (Buffer buffer : buffers) {
      if (buffer.size() > Program.MAX_BUFFER_ELEMENTS) {
        throw tooLarge(
            buffer.name() + " needs " + buffer.size() + " elements", Program.MAX_BUFFER_ELEMENTS);
      }
      total += buffer.size();
    }
    if (total > Program.MAX_TOTAL_ELEMENTS) {
      throw tooLarge("the buffers need " + total + " elements in all", Program.MAX_TOTAL_ELEMENTS);
    }
  }

  private static IllegalArgumentException tooLarge(String need, long limit) {
    return new IllegalArgumentException(need + ", and the interpreter's limit is " + limit);
  }

  private static long[] read(Buffer buffer, double @Nullable [] values) {
    String input = "the input '" + buffer.name() + "'";
    if (values == null) {
      throw new IllegalArgumentException(input + " is missing");
    } else if (values.length != buffer.size()) {
      throw new IllegalArgumentException(
          input + " has " + values.length + " values, and needs " + buffer.size());
    }
    DType dtype = buffer.dtype().element();
    long[] words = new long[values.length];
    for (int i = 0; i < words.length; i++) {
      if (!holds(dtype, values[i])) {
        throw new IllegalArgumentException(
            input + " has " + values[i] + " at position " + i + ", which is not an exact " + dtype);
      }
      words[i] = Words.of(values[i], dtype);
    }
    return words;
  }

  private static boolean holds(DType dtype, double value) {
    long least = dtype.isUnsigned() ? 0 : dtype.min();
    return dtype.isFloat()
        || (value == Math.rint(value)
            && Math.abs(value) < MAX_EXACT
            && (long) value >= least
            && (long) value <= dtype.max());
  }

  Program.Outcome run() {
    List<Interpreter> kernels =
        program.kernels().stream().map(kernel -> new Interpreter(kernel, memory)).toList();
    double work = Interpreter.work(kernels, Program.MAX_STEPS);
    if (work > Program.MAX_STEPS) {
      throw tooLarge("the kernels may take " + (long) work + " steps", Program.MAX_STEPS);
    }
    long arithmetic = 0;
    for (Interpreter kernel : kernels) {
      arithmetic += kernel.run();
    }
    DType dtype = program.result().dtype().element();
    long[] words = requireNonNull(memory.get(program.result().name()));
    double[] values = new double[words.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = Words.number(words[i], dtype);
      if (!holds(dtype, values[i])) {
        throw new IllegalArgumentException(
            "element " + i + " of the result is 2^53 or more in size, too large to give exactly");
      }
    }
    return new Program.Outcome(values, kernels.size(), arithmetic);
  }
}
