package dev.regraft.examples.uopopt;

import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.text.Problem;
import java.util.concurrent.Callable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code uop-opt simplify}. */
@Command(
    name = "simplify",
    versionProvider = UopOpt.Version.class,
    description = "Print each problem with its result simplified.")
final class Simplify implements Callable<Integer> {
  private final Streams streams;

  @ArgGroup(multiplicity = "1")
  Input input = new Input();

  @Mixin Tracing tracing = new Tracing();

  Simplify(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    return tracing.around(
        Rewriter.of(Symbolic.symbolic()),
        input,
        streams,
        pass -> {
          Answers answers =
              new Answers(input, streams, line -> simplify(Problem.parse(line), pass));
          return tracing.listens() ? answers.printInTurn() : answers.printInParallel();
        });
  }

  private String simplify(Problem problem, Rewriter<UOp, Object> pass) {
    tracing.starting();
    return tracing.print(problem.withResult(Symbolic.simplify(problem.result(), pass::rewrite)));
  }
}
