package dev.regraft.examples.uopopt;

import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.tensor.Lowering;
import dev.regraft.symbolic.tensor.Program;
import dev.regraft.symbolic.text.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code uop-opt run}. */
@Command(
    name = "run",
    versionProvider = UopOpt.Version.class,
    description = "Lower and run each tensor program, and print it as JSON.")
final class Run implements Callable<Integer> {
  private final Streams streams;
  private final UopOpt options;
  private long arithmetic;
  private long unfused;

  @ArgGroup(multiplicity = "1")
  Input input = new Input();

  @Option(
      names = "--inputs",
      paramLabel = "VALUES.jsonl",
      description = "A line for each program: a JSON object from input name to row-major values.")
  @Nullable String inputs;

  @Option(
      names = "--stats",
      description = "Also report the arithmetic on values, beside that of unfused evaluation.")
  boolean stats;

  Run(Streams streams, UopOpt options) {
    this.streams = streams;
    this.options = options;
  }

  @Override
  public Integer call() {
    if ("-".equals(inputs) && input.text == null && input.file.equals("-")) {
      streams.err().println("uop-opt: programs and inputs cannot both be on standard input");
      return 2;
    }
    try (ValuesFile values = ValuesFile.open(inputs, streams)) {
      int status = new Answers(input, streams, line -> run(line, values)).printInTurn();
      if (stats) {
        streams.out().flush();
        streams.err().println("arithmetic " + arithmetic + ", unfused " + unfused);
      }
      if (status == 0 && values.advance()) {
        streams.out().flush();
        streams.err().println(values.place() + ": more lines of inputs than there are programs");
        return 1;
      }
      return status;
    } catch (IOException e) {
      streams.err().println("uop-opt: cannot read " + e.getMessage());
      return 1;
    }
  }

  private String run(String line, ValuesFile values) {
    try {
      // First, so that a bad program does not hand its inputs to the next one.
      values.advance();
      Problem problem = Problem.parse(line);
      Program program = Lower.lower(problem, options);
      return answer(problem, program, program.run(values.read(problem.declarations())));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + inputs + " (" + e.getMessage() + ")", e);
    }
  }

  private String answer(Problem problem, Program program, Program.Outcome outcome) {
    StringBuilder json = new StringBuilder("{\"kernels\": ").append(outcome.kernels());
    if (stats) {
      long plain = Lowering.unfusedArithmetic(problem.result());
      arithmetic += outcome.arithmetic();
      unfused += plain;
      json.append(", \"arithmetic\": ").append(outcome.arithmetic());
      json.append(", \"unfused\": ").append(plain);
    }
    json.append(", \"shape\": ").append(program.shape()).append(", \"values\": [");
    double[] values = outcome.values();
    for (int i = 0; i < values.length; i++) {
      json.append(i == 0 ? "" : ", ").append(literal(values[i], problem.result().dtype()));
    }
    return json.append("]}").toString();
  }

  private static String literal(double value, DType dtype) {
    if (!dtype.isFloat()) {
      return dtype.isBool() ? Boolean.toString(value != 0) : Long.toString((long) value);
    }
    String text = dtype.bits() == 32 ? Float.toString((float) value) : Double.toString(value);
    return Double.isFinite(value) ? text : '"' + text + '"';
  }
}
