package dev.regraft.examples.uopopt;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.regraft.symbolic.text.Problem;
import dev.regraft.symbolic.text.SyntaxException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where a subcommand's problems come from: a group of arguments, of which one is given. */
final class Input {
  private static final int LINES_BETWEEN_FLUSHES = 256;

  @Parameters(paramLabel = "FILE", description = "A file of problems, or - for standard input.")
  String file = "-";

  @Option(names = "-e", paramLabel = "PROBLEM", description = "A problem, in place of a file.")
  @Nullable String text;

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
    String name = text != null ? "<-e>" : file.equals("-") ? "<stdin>" : file;
    int status = 0;
    try (BufferedReader reader = open(streams)) {
      int number = 0;
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        number++;
        String fault = Problem.isBlank(line) ? null : answerOne(line, streams, answer);
        if (fault != null) {
          streams.out().flush();
          streams.err().println(name + ":" + number + ":" + fault);
          status = 1;
        }
        // Checking flushes, so whoever waits for this answer before asking more gets it.
        if ((number % LINES_BETWEEN_FLUSHES == 0 || !reader.ready())
            && streams.out().checkError()) {
          return 1;
        }
      }
    } catch (FileNotFoundException e) {
      streams.err().println("uop-opt: cannot read " + e.getMessage());
      return 1;
    } catch (IOException e) {
      streams.err().println("uop-opt: cannot read " + name + " (" + e.getMessage() + ")");
      return 1;
    }
    return status;
  }

  /** Gives the column and cause of a fault, or null. */
  private static @Nullable String answerOne(
      String line, Streams streams, Function<String, String> answer) {
    try {
      streams.out().append(answer.apply(line)).append('\n');
      return null;
    } catch (SyntaxException e) {
      return e.column() + ": " + e.getMessage();
    } catch (RuntimeException e) {
      return "1: " + (e.getMessage() == null ? e : e.getMessage());
    }
  }

  private BufferedReader open(Streams streams) throws IOException {
    return text != null ? new BufferedReader(new StringReader(text)) : open(file, streams);
  }

  static BufferedReader open(String file, Streams streams) throws IOException {
    InputStream bytes =
        new BufferedInputStream(file.equals("-") ? streams.in() : new FileInputStream(file));
    // Windows shells redirect to UTF-16, whose byte-order mark starts with a byte that UTF-8 lacks.
    bytes.mark(3);
    int first = bytes.read();
    boolean marked = first == 0xEF && bytes.read() == 0xBB && bytes.read() == 0xBF;
    if (!marked) {
      bytes.reset();
    }
    return new BufferedReader(new InputStreamReader(bytes, first >= 0xFE ? UTF_16 : UTF_8));
  }
}
