package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ResultLog;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.Work;
import dev.regraft.engine.spi.RuleTable;
import org.jspecify.annotations.Nullable;

/**
 * The innermost loop of a top-down run without options. It offers a node whose children are final,
 * and goes on with each result that is one new node over final ones.
 */
final class Offers<N> {
  private final Run<N> run;
  private final MatchState<N> match;
  private final RuleList<N> rules;
  private final ResultLog<N> log;
  private final Limits<N> limits;
  private final Work work;
  private final @Nullable Object ctx;

  /** The one table, where calling it is all that an offer takes. */
  private final @Nullable RuleTable<N, @Nullable Object> table;

  private int lastRule;
  private boolean endedAtAnswer;

  Offers(Run<N> run, MatchState<N> match) {
    this.run = run;
    this.match = match;
    rules = requireNonNull(run.options.pm);
    log = run.context.log();
    limits = run.limits;
    work = run.context.work();
    ctx = run.context.ctx();
    table = match.prepareDirectCalls(rules);
  }

  /**
   * Returns the node's answer, or else a result that the log describes.
   *
   * @param isRemembered whether the node has an entry among the run's answers
   */
  // NullAway does not read the nullness of a type argument.
  @SuppressWarnings("NullAway")
  N follow(int firstOp, N first, boolean isRemembered) {
    int op = firstOp;
    N node = first;
    lastRule = Answers.NO_RULE;
    while (true) {
      int stateReads = work.stateReads();
      N result;
      if (table == null) {
        result = match.offer(rules, op, node);
      } else {
        try {
          result = table.apply(op, node, ctx, match);
        } catch (Exception | AssertionError | StackOverflowError | OutOfMemoryError e) {
          throw match.failure(table, node, e);
        }
      }
      if (result == null) {
        if (node != first || !isRemembered) {
          run.declined(node, stateReads);
        }
        endedAtAnswer = true;
        return node;
      }
      lastRule = match.rule();
      limits.fired(lastRule, node, result);
      if (!log.isSingleNode()) {
        endedAtAnswer = log.isKnownToBeFinal(result);
        return result;
      }
      op = log.operation();
      node = result;
    }
  }

  /** Returns whether {@link #follow} has given an answer. */
  boolean endedAtAnswer() {
    return endedAtAnswer;
  }

  boolean hasFired() {
    return lastRule != Answers.NO_RULE;
  }

  /** Returns the rule that fired last, or {@link Answers#NO_RULE}. */
  int lastRule() {
    return lastRule;
  }
}
