package dev.regraft.engine.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.Firing;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.internal.trace.GraphTracker;
import dev.regraft.engine.internal.trace.Json;
import dev.regraft.engine.internal.trace.Label;
import dev.regraft.engine.internal.trace.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Records runs as one HTML page that needs no network. It draws the first firings and counts them
 * all. It is thread-safe, and can be written after a run has failed.
 */
public final class HtmlTrace<N> implements RewriteListener<N> {
  private static final int DEFAULT_KEPT = 2_000;

  // The bits of a box, as trace.js reads them.
  private static final int CHANGED = 1;
  private static final int FOCUS = 2;

  private final int kept;
  private final RuleStats<N> stats = new RuleStats<>();
  private final Map<RuleInfo, Integer> rules = new LinkedHashMap<>();
  private final Map<Label, Integer> labels = new LinkedHashMap<>();

  /** The firings that are kept, as JSON, so that they hold on to no graph. */
  private final StringBuilder steps = new StringBuilder();

  private @Nullable GraphTracker<N> tracker;
  private long firings;
  private long runs;

  /** Keeps the first 2,000 firings. */
  public HtmlTrace() {
    this(DEFAULT_KEPT);
  }

  /** Keeps the first {@code kept} firings. Each takes up to about 2 kB. */
  public HtmlTrace(int kept) {
    if (kept < 0) {
      throw new IllegalArgumentException("the number of firings to keep is negative: " + kept);
    }
    this.kept = kept;
  }

  @Override
  public synchronized void started(Rewriter<N, ?> rewriter, N root) {
    stats.started(rewriter, root);
    runs++;
    tracker =
        firings < kept
            ? new GraphTracker<>(rewriter.ir(), root, RunOptions.of(rewriter).replacesEverywhere())
            : null;
  }

  @Override
  public boolean hearsAttempts() {
    return true;
  }

  @Override
  public void tried(Attempt<N> attempt) {
    stats.tried(attempt);
  }

  @Override
  public void triedScope(Attempt<N> attempt) {
    stats.triedScope(attempt);
  }

  @Override
  public synchronized void rebuilt(N before, N after) {
    if (tracker != null) {
      tracker.replace(before, after);
    }
  }

  @Override
  public synchronized void fired(Firing<N> firing) {
    stats.fired(firing);
    if (firings++ >= kept) {
      tracker = null;
      return;
    }
    GraphTracker<N> current = requireNonNull(tracker, "the trace has not heard the run start");
    GraphTracker.Change<N> change = current.fire(firing.before(), firing.after());
    Json.write(
        List.of(
            number(rules, firing.rule()),
            firing.stage().name(),
            runs,
            change.whole(),
            Printer.printInFull(current.ir.access(), firing.before(), Schema.PRINT_LIMIT),
            Printer.printInFull(current.ir.access(), firing.after(), Schema.PRINT_LIMIT),
            boxes(current, change.before()),
            boxes(current, change.after())),
        steps.append(steps.isEmpty() ? "" : ",\n"));
  }

  private List<?> boxes(GraphTracker<N> current, GraphTracker.Side<N> side) {
    List<List<Integer>> boxes = new ArrayList<>();
    for (Picture.Box<N> box : side.picture().boxes) {
      List<Integer> numbers = new ArrayList<>();
      numbers.add(number(labels, Label.of(current.ir.access(), box.node())));
      numbers.add(
          (side.other().shows(box.node()) ? 0 : CHANGED) | (side.focus().test(box) ? FOCUS : 0));
      numbers.add(box.childCount() - box.children().size());
      numbers.addAll(box.children());
      boxes.add(numbers);
    }
    return boxes;
  }

  private static <T> int number(Map<T, Integer> numbers, T key) {
    return numbers.computeIfAbsent(key, unseen -> numbers.size());
  }

  /** Returns the statistics that the page shows. */
  public RuleStats<N> stats() {
    return stats;
  }

  /** Writes the page to a file. */
  public void write(Path file) throws IOException {
    Files.writeString(file, html());
  }

  /** Returns the page. */
  public synchronized String html() {
    Map<String, Object> summary = new TreeMap<>();
    summary.put("firings", firings);
    summary.put("runs", runs);
    summary.put("rules", stats.rows().stream().map(this::row).toList());
    summary.put(
        "labels",
        labels.keySet().stream()
            .map(label -> List.of(label.operation(), label.attributes(), label.implicit()))
            .toList());
    StringBuilder data = new StringBuilder("[");
    Json.write(summary, data);
    data.append(",\n[").append(steps).append("]]");
    // The data goes in last, so that no text of the user's is taken for a placeholder.
    return resource("trace.html")
        .replace("/*STYLE*/", resource("trace.css"))
        .replace("/*SCRIPT*/", resource("draw.js") + resource("trace.js"))
        .replace("/*DATA*/", data);
  }

  private List<?> row(RuleStats.Row row) {
    RuleInfo rule = row.rule();
    return List.of(
        number(rules, rule),
        rule.name(),
        rule.ruleSet(),
        rule.place(),
        rule.text(),
        row.tried(),
        row.fired(),
        row.time().toNanos(),
        rule.location());
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(HtmlTrace.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
