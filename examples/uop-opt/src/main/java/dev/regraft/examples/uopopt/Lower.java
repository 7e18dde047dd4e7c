package dev.regraft.examples.uopopt;

import dev.regraft.symbolic.tensor.Lowering;
import dev.regraft.symbolic.tensor.Program;
import dev.regraft.symbolic.text.Problem;
import java.util.concurrent.Callable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;

/** {@code uop-opt lower}. */
@Command(
    name = "lower",
    versionProvider = UopOpt.Version.class,
    description = "Print the kernels of each tensor program.")
final class Lower implements Callable<Integer> {
  private final Streams streams;
  private final UopOpt options;
  private int programs;

  @ArgGroup(multiplicity = "1")
  Input input = new Input();

  Lower(Streams streams, UopOpt options) {
    this.streams = streams;
    this.options = options;
  }

  static Program lower(Problem problem, UopOpt options) {
    Program program = Lowering.lower(problem.result());
    return options.unroll ? program.unrolled() : program;
  }

  @Override
  public Integer call() {
    return new Answers(input, streams, this::print).printInTurn();
  }

  private String print(String line) {
    String kernels = lower(Problem.parse(line), options).print();
    return programs++ == 0 ? kernels : "\n" + kernels;
  }
}
