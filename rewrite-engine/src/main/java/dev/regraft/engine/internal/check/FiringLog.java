package dev.regraft.engine.internal.check;

import dev.regraft.engine.Firing;
import dev.regraft.engine.RewriteListener;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Keeps the first firings of a run, and the names of all the rules that fired. */
final class FiringLog<N> implements RewriteListener<N> {
  private static final int KEPT = 10_000;
  private static final int SHOWN = 50;

  final List<Firing<N>> first = new ArrayList<>();
  final Set<String> rules = new HashSet<>();
  private long count;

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
    return count > SHOWN ? text + "\n  and " + (count - SHOWN) + " more" : text.toString();
  }
}
