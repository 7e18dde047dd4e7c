package dev.regraft.engine.internal.check;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.Firing;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.run.RunOptions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Keeps the first firings of a run, and the names of all the rules that fired or gave a context.
 */
final class FiringLog<N> implements RewriteListener<N> {
  private static final int KEPT = 10_000;
  private static final int SHOWN = 50;

  final List<Firing<N>> first = new ArrayList<>();
  final Set<String> rules = new HashSet<>();
  private final Set<RuleInfo> scopeRules = new LinkedHashSet<>();
  private final boolean hasScopes;
  private long count;

  FiringLog(Rewriter<N, ?> rewriter) {
    hasScopes = RunOptions.of(rewriter).scopes() != null;
  }

  @Override
  public boolean hearsAttempts() {
    return hasScopes;
  }

  @Override
  public void triedScope(Attempt<N> attempt) {
    if (attempt.outcome() == Attempt.Outcome.FIRED) {
      rules.add(attempt.rule().name());
      scopeRules.add(attempt.rule());
    }
  }

  boolean isEmpty() {
    return count == 0;
  }

  @Override
  public void fired(Firing<N> firing) {
    rules.add(firing.rule().name());
    if (count++ < KEPT) {
      first.add(firing);
    }
  }

  String describe(Function<? super N, String> printer) {
    StringBuilder text = new StringBuilder(count == 0 ? "no rule fired" : "steps:");
    for (int i = 0; i < Math.min(count, SHOWN); i++) {
      Firing<N> step = first.get(i);
      text.append("\n  ").append(i + 1).append(". ").append(step.rule().name()).append(": ");
      text.append(printer.apply(step.before())).append(" ~> ").append(printer.apply(step.after()));
    }
    if (count > SHOWN) {
      text.append("\n  and ").append(count - SHOWN).append(" more");
    }
    scopeRules.forEach(rule -> text.append("\nwith contexts from ").append(rule));
    return text.toString();
  }
}
