package dev.regraft.engine.trace;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.Firing;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Counts and times each rule, over all the runs that it listens to. {@link #toString} is a table.
 * It is thread-safe.
 */
public final class RuleStats<N> implements RewriteListener<N> {
  /**
   * The figures of one rule.
   *
   * @param tried how often its pattern matched, so that its guard or body ran
   * @param time what its guard and body took. Rules share the matching, so that is not included
   */
  public record Row(RuleInfo rule, long tried, long fired, Duration time) {}

  private static final class Counts {
    long tried;
    long fired;
    long nanos;
  }

  private final Map<RuleInfo, Counts> counts = new LinkedHashMap<>();

  private final Set<RuleInfo> inFunctions = new HashSet<>();

  /** Starts from zero. */
  public RuleStats() {}

  @Override
  public synchronized void started(Rewriter<N, ?> rewriter, N root) {
    rewriter.rules().forEach(this::countsOf);
  }

  @Override
  public boolean hearsAttempts() {
    return true;
  }

  @Override
  public synchronized void tried(Attempt<N> attempt) {
    Counts its = countsOf(attempt.rule());
    its.tried++;
    its.nanos += attempt.nanos();
  }

  @Override
  public synchronized void fired(Firing<N> firing) {
    countsOf(firing.rule()).fired++;
  }

  @Override
  public synchronized void startedFunctions(List<RuleInfo> rules) {
    rules.forEach(this::countsOf);
    inFunctions.addAll(rules);
  }

  @Override
  public void triedInFunction(Attempt<N> attempt) {
    triedWithoutFiring(attempt);
  }

  @Override
  public void triedScope(Attempt<N> attempt) {
    triedWithoutFiring(attempt);
  }

  /** Counts the attempt of a rule that replaces no node, and so has no {@link Firing}. */
  private synchronized void triedWithoutFiring(Attempt<N> attempt) {
    tried(attempt);
    if (attempt.outcome() == Attempt.Outcome.FIRED) {
      countsOf(attempt.rule()).fired++;
    }
  }

  private Counts countsOf(RuleInfo rule) {
    return counts.computeIfAbsent(rule, unseen -> new Counts());
  }

  /** Returns a row for each rule: by firings, then by attempts, then in the order of the rules. */
  public synchronized List<Row> rows() {
    return counts.entrySet().stream()
        .map(entry -> row(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparingLong(Row::fired).thenComparingLong(Row::tried).reversed())
        .toList();
  }

  private static Row row(RuleInfo rule, Counts its) {
    return new Row(rule, its.tried, its.fired, Duration.ofNanos(its.nanos));
  }

  /** Returns the rules that have not fired. */
  public List<RuleInfo> neverFired() {
    return rows().stream().filter(row -> row.fired == 0).map(Row::rule).toList();
  }

  /** Returns a table of the rules that were tried, and the names of all that never fired. */
  @Override
  public String toString() {
    StringBuilder table = new StringBuilder();
    table.append("%10s %10s %10s  %s".formatted("tried", "fired", "ms", "rule"));
    for (Row row : rows()) {
      if (row.tried > 0 || row.fired > 0) {
        table.append('\n');
        table.append(
            String.format(
                Locale.ROOT,
                "%10d %10d %10.3f  %s",
                row.tried,
                row.fired,
                (double) row.time.toNanos() / 1e6,
                oneLine(row.rule)));
      }
    }
    List<RuleInfo> idle = neverFired();
    if (!idle.isEmpty()) {
      table.append("\nnever fired:");
      idle.forEach(rule -> table.append("\n  ").append(oneLine(rule)));
    }
    return table.toString();
  }

  /** The functions of one interface mostly have the same patterns, so their rules need a place. */
  private synchronized String oneLine(RuleInfo rule) {
    String place = inFunctions.contains(rule) ? " (" + rule.place() + ")" : "";
    return rule.name().replaceAll("\\s*\\R\\s*", " ") + place;
  }
}
