package dev.regraft.examples.uopopt;

import dev.regraft.symbolic.text.Problem;
import dev.regraft.symbolic.text.SyntaxException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Stack;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where a subcommand's problems come from: a group of arguments, of which one is given. */
final class Input {
  private static final int LINES_BETWEEN_FLUSHES = 256;

  @Parameters(paramLabel = "FILE", description = "A file of problems, or - for standard input.")
  String file = "-";

  @Option(
      names = "-e",
      paramLabel = "PROBLEM",
      preprocessor = AnyArgument.class,
      converter = AnyArgument.class,
      description = "A problem, in place of a file.")
  @Nullable String text;

  /**
   * Lets a problem look like an option, as one that starts with a minus may. A space hides that
   * from picocli, and is taken off again afterwards.
   */
  static final class AnyArgument implements IParameterPreprocessor, ITypeConverter<String> {
    @Override
    public boolean preprocess(
        Stack<String> rest, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      if (!rest.isEmpty()) {
        rest.push(" ".concat(rest.pop()));
      }
      return false;
    }

    @Override
    public String convert(String hidden) {
      return hidden.substring(1);
    }
  }

  /** Returns the name of the input in messages. */
  String name() {
    return text != null ? "<-e>" : file.equals("-") ? "<stdin>" : file;
  }

  /**
   * Prints the answer to each problem, holding one at a time. A line that cannot be read or
   * answered is reported, and the rest go on.
   *
   * @return the exit status
   */
  int answerEach(Streams streams, Function<Problem, String> answer) {
    return answerEachLine(streams, line -> answer.apply(Problem.parse(line)));
  }

  /** As {@link #answerEach}, for a subcommand that must also hear of lines that do not parse. */
  int answerEachLine(Streams streams, Function<String, String> answer) {
    int status = 0;
    try (Lines lines =
        text != null ? new Lines(new StringReader(text)) : Lines.open(file, streams)) {
      while (true) {
        String fault;
        try {
          String line = lines.next();
          if (line == null) {
            return status;
          }
          fault = Problem.isBlank(line) ? null : answerOne(line, streams, answer);
        } catch (OutOfMemoryError e) {
          fault = "1: out of memory: give java more with -Xmx";
        }
        if (fault != null) {
          streams.out().flush();
          streams.err().println(name() + ":" + lines.number() + ":" + fault);
          status = 1;
        }
        // Checking flushes, so whoever waits for this answer before asking more gets it.
        if ((lines.number() % LINES_BETWEEN_FLUSHES == 0 || !lines.ready())
            && streams.out().checkError()) {
          return 1;
        }
      }
    } catch (FileNotFoundException e) {
      streams.err().println("uop-opt: cannot read " + e.getMessage());
      return 1;
    } catch (IOException e) {
      streams.err().println("uop-opt: cannot read " + name() + " (" + e.getMessage() + ")");
      return 1;
    }
  }

  /** Gives the column and cause of a fault, or null. */
  private static @Nullable String answerOne(
      String line, Streams streams, Function<String, String> answer) {
    try {
      streams.out().append(answer.apply(line)).append('\n');
      return null;
    } catch (SyntaxException e) {
      return e.column() + ": " + e.getMessage();
    } catch (StackOverflowError e) {
      return "1: out of stack: give java more with -Xss";
    } catch (RuntimeException e) {
      return "1: " + (e.getMessage() == null ? e : e.getMessage());
    }
  }
}
