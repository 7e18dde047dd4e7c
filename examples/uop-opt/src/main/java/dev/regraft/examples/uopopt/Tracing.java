package dev.regraft.examples.uopopt;

import dev.regraft.engine.Rewriter;
import dev.regraft.engine.trace.Dot;
import dev.regraft.engine.trace.HtmlTrace;
import dev.regraft.engine.trace.RuleStats;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.text.Problem;
import dev.regraft.symbolic.text.SyntaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that show what the rules did. */
final class Tracing {
  @Option(names = "--trace", description = "Print each firing to standard error.")
  boolean trace;

  @Option(names = "--stats", description = "Print a table of the rules to standard error.")
  boolean stats;

  @Option(names = "--dot", description = "Print each result as a Graphviz graph.")
  boolean dot;

  @Option(names = "--html", paramLabel = "PAGE", description = "Write the firings as a web page.")
  @Nullable Path html;

  private boolean hasRun;

  /**
   * Does the work with the listeners that were asked for, and then reports what they heard.
   *
   * @return the exit status
   */
  int around(
      Rewriter<UOp, Object> pass,
      Input input,
      Streams streams,
      ToIntFunction<Rewriter<UOp, Object>> work) {
    if (html != null && holdsProblems(html, input, streams)) {
      streams.err().println("uop-opt: --html would overwrite the input " + html);
      return 2;
    }
    HtmlTrace<UOp> page = html == null ? null : new HtmlTrace<>();
    RuleStats<UOp> table = stats ? new RuleStats<>() : null;
    Rewriter<UOp, Object> heard = trace ? pass.listener(streams.err()::println) : pass;
    heard = page == null ? heard : heard.listener(page);
    int status = work.applyAsInt(table == null ? heard : heard.listener(table));
    if (table != null) {
      streams.out().flush();
      streams.err().println(table);
    }
    if (page == null || html == null) {
      return status;
    }
    streams.out().flush();
    if (!hasRun) {
      streams.err().println("uop-opt: no problem was simplified, so " + html + " is not written");
      return status;
    }
    try {
      page.write(html);
      return status;
    } catch (IOException | OutOfMemoryError e) {
      streams.err().println("uop-opt: cannot write " + html + " (" + e + ")");
      return 1;
    }
  }

  /** Returns whether the run has listeners, which must hear of the problems in turn. */
  boolean listens() {
    return trace || stats || html != null;
  }

  /** Notes that the rules are given a problem. Even a run that fails is worth a page. */
  void starting() {
    hasRun = true;
  }

  /** Returns an answer as text, or as a graph. */
  String print(Problem answer) {
    return dot ? Dot.of(UOpIr.INSTANCE, answer.result()).stripTrailing() : answer.print();
  }

  /** A pipe hides where the input comes from, so the file's own first line is asked too. */
  private static boolean holdsProblems(Path page, Input input, Streams streams) {
    if (!Files.isRegularFile(page)) {
      return false;
    }
    String source = input.file.equals("-") ? "/dev/stdin" : input.file;
    return (input.text == null && isSameFile(page, source)) || startsWithProblem(page, streams);
  }

  private static boolean isSameFile(Path page, String input) {
    try {
      return Files.isSameFile(page, Path.of(input));
    } catch (IOException | InvalidPathException noSuchInput) {
      return false;
    }
  }

  private static boolean startsWithProblem(Path page, Streams streams) {
    try (Lines lines = Lines.open(page.toAbsolutePath().toString(), streams)) {
      String line = lines.next();
      while (line != null && Problem.isBlank(line)) {
        line = lines.next();
      }
      Problem.parse(line == null ? "" : line);
      return true;
    } catch (IOException | SyntaxException | OutOfMemoryError noProblem) {
      return false;
    }
  }
}
