package dev.regraft.examples.uopopt;

import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.text.Problem;
import java.util.concurrent.Callable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;

/** {@code uop-opt simplify}. */
@Command(name = "simplify", description = "Print each problem with its result simplified.")
final class Simplify implements Callable<Integer> {
  private final Streams streams;

  @ArgGroup(multiplicity = "1")
  Input input = new Input();

  Simplify(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    return input.answerEach(streams, this::simplify);
  }

  private String simplify(Problem problem) {
    return problem.withResult(Symbolic.simplify(problem.result())).print();
  }
}
