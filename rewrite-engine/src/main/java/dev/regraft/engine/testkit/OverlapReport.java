package dev.regraft.engine.testkit;

import static dev.regraft.engine.testkit.CheckReport.count;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.check.OverlapSearch;
import java.util.List;

/** What an {@link OverlapChecker} found. {@link #toString} describes all of it. */
public final class OverlapReport<N> {
  private final OverlapSearch.Result<N> result;
  private final List<Conflict<N>> conflicts;

  OverlapReport(OverlapSearch.Result<N> result) {
    this.result = result;
    conflicts = result.divergences().stream().map(Conflict::new).toList();
  }

  /** Returns the pairs of rules whose order matters, each once. */
  public List<Conflict<N>> conflicts() {
    return conflicts;
  }

  /** Returns the rules that the checker could not make fire. Nothing is known about them. */
  public List<RuleInfo> neverFired() {
    return result.neverFired();
  }

  /** Throws an {@link AssertionError} if there is a conflict, or a rule never fired. */
  public OverlapReport<N> assertPassed() {
    if (!conflicts.isEmpty() || !neverFired().isEmpty()) {
      throw new AssertionError(toString());
    }
    return this;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(count(conflicts.size(), "conflict"));
    text.append(" in ").append(count(result.pairs(), "overlapping pair"));
    text.append(" of ").append(count(result.rules(), "rule"));
    text.append(", with seed ").append(result.seed());
    conflicts.forEach(conflict -> text.append('\n').append(conflict));
    neverFired().forEach(rule -> text.append("\nnever fired: ").append(rule));
    return text.toString();
  }
}
