package dev.regraft.engine.internal.function;

import dev.regraft.engine.RewriteException;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.spi.FunctionTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ends a recursion that cannot end by itself, and words the exception. */
final class FunctionLimits<N> {
  private static final long FIRST_CHECK = 4096;
  private static final long BASE_WAITING = 2_000_000;
  private static final long WAITING_PER_QUESTION = 4;

  /** How many of the innermost evaluations must repeat themselves to count as a loop. */
  private static final int WINDOW = 1024;

  private static final int STEPS_SHOWN = 20;

  private final Schema<N> schema;

  /** How many evaluations have been abandoned and have not ended. */
  private long waiting;

  private long nextCheck = FIRST_CHECK;

  FunctionLimits(Schema<N> schema) {
    this.schema = schema;
  }

  void began() {
    waiting++;
  }

  void ended() {
    if (--waiting == 0) {
      nextCheck = FIRST_CHECK;
    }
  }

  /** Returns whether so many evaluations wait that they should be {@linkplain #check checked}. */
  boolean isDue() {
    return waiting >= nextCheck;
  }

  /** Returns why the evaluations can never end, or null. All that wait must have been abandoned. */
  @Nullable RewriteException check(Unwinding<N> all) {
    List<Evaluation<N>> stack = new ArrayList<>();
    Evaluation<N> repeated = all.repeated;
    // Where the stack was full, the innermost has not been tried yet.
    Evaluation<N> innermost = repeated == null ? all.innermost().asker : all.innermost();
    for (Evaluation<N> each = innermost; each != null; each = each.asker) {
      stack.add(each);
      if (repeated != null && each.memo == repeated.memo && each.entry == repeated.entry) {
        return loop(stack);
      }
    }
    if (repeated != null) {
      // A stack overflow in the midst of the bookkeeping has left the entry open.
      repeated.memo.setValue(repeated.entry, Memo.UNKNOWN);
      return null;
    }
    List<Evaluation<N>> window = stack.subList(0, Math.min(stack.size(), WINDOW));
    Equality<N> equality = new Equality<>(schema);
    for (int period = 1; period <= window.size() / 4; period++) {
      if (repeats(window, period, equality)) {
        return loop(window.subList(0, period));
      }
    }
    long limit = BASE_WAITING;
    if (waiting > limit) {
      N input = stack.get(stack.size() - 1).node();
      long functions = stack.stream().map(each -> each.memo).distinct().count();
      try {
        limit += WAITING_PER_QUESTION * functions * PostOrder.of(schema.access(), input).size();
      } catch (RewriteLoopException cycle) {
        return cycle;
      }
    }
    nextCheck = Math.min(2 * waiting, limit + 1);
    return waiting > limit ? overLimit(window) : null;
  }

  /** Rules that build the node which they ask about never meet the same object twice. */
  private boolean repeats(List<Evaluation<N>> window, int period, Equality<N> equality) {
    for (int i = period; i < window.size(); i++) {
      Evaluation<N> outer = window.get(i);
      Evaluation<N> inner = window.get(i - period);
      if (outer.memo != inner.memo
          || !equality.isPlainlyEqual(outer.node(), inner.node())
          || !outer.memo.haveSameArguments(outer.entry, inner.entry)) {
        return false;
      }
    }
    return true;
  }

  private RewriteLoopException loop(List<Evaluation<N>> innermostFirst) {
    List<Evaluation<N>> cycle = new ArrayList<>(innermostFirst);
    Collections.reverse(cycle);
    StringBuilder message = new StringBuilder("a function needs its own answer:");
    for (Evaluation<N> each : cycle.subList(0, Math.min(cycle.size(), STEPS_SHOWN))) {
      message.append("\n  ").append(question(each));
      message.append("\n    needs, for ").append(each.ruleAtWork());
    }
    if (cycle.size() > STEPS_SHOWN) {
      message.append("\n  ... ").append(cycle.size() - STEPS_SHOWN).append(" more, and then");
    }
    message.append("\n  ").append(question(cycle.get(0))).append(" again");
    return new RewriteLoopException(
        message.toString(),
        cycle.stream().map(each -> each.ruleAtWork().name()).toList(),
        cycle.stream().map(Evaluation::node).toList());
  }

  private RewriteLimitException overLimit(List<Evaluation<N>> window) {
    Map<RuleInfo, Long> counts = new LinkedHashMap<>();
    window.forEach(each -> counts.merge(each.ruleAtWork(), 1L, Long::sum));
    StringBuilder message =
        new StringBuilder(
            "the recursion had not stopped at a depth of %d. Its last %d levels were:"
                .formatted(waiting, window.size()));
    Map<String, Long> busiest = new LinkedHashMap<>();
    counts.entrySet().stream()
        .sorted(Comparator.comparingLong(rule -> -rule.getValue()))
        .forEachOrdered(
            rule -> {
              busiest.merge(rule.getKey().name(), rule.getValue(), Long::sum);
              message
                  .append("\n  ")
                  .append(rule.getValue())
                  .append(" times ")
                  .append(rule.getKey());
            });
    return new RewriteLimitException(
        message + "\nThe latest call was " + question(window.get(0)), busiest, null);
  }

  private String question(Evaluation<N> evaluation) {
    FunctionTable<N> table = evaluation.memo.table;
    return table.name()
        + "("
        + schema.print(evaluation.node())
        + (table.parameters().isEmpty() ? ")" : ", ...)");
  }
}
