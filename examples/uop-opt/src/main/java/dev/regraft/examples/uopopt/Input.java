package dev.regraft.examples.uopopt;

import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where a subcommand's problems come from: a group of arguments, of which one is given. */
final class Input {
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

  /** Opens the problems. */
  Lines open(Streams streams) throws IOException {
    return text != null ? new Lines(new StringReader(text)) : Lines.open(file, streams);
  }
}
