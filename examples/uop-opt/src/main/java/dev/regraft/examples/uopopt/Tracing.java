package dev.regraft.examples.uopopt;

import dev.regraft.engine.Rewriter;
import dev.regraft.engine.trace.Dot;
import dev.regraft.engine.trace.HtmlTrace;
import dev.regraft.engine.trace.RuleStats;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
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
    if (html != null && isSameFile(html, input.file)) {
      streams.err().println("uop-opt: --html would overwrite the input " + input.file);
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
    try {
      if (page != null && html != null) {
        page.write(html);
      }
      return status;
    } catch (IOException e) {
      streams.err().println("uop-opt: cannot write " + html + " (" + e + ")");
      return 1;
    }
  }

  /** Returns an answer as text, or as a graph. */
  String print(Problem answer) {
    return dot ? Dot.of(UOpIr.INSTANCE, answer.result()).stripTrailing() : answer.print();
  }

  private static boolean isSameFile(Path page, String input) {
    try {
      return Files.exists(page) && Files.isSameFile(page, Path.of(input));
    } catch (IOException noSuchInput) {
      return false;
    }
  }
}
