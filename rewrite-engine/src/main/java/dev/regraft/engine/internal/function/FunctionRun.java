package dev.regraft.engine.internal.function;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.MissingCaseException;
import dev.regraft.engine.RewriteException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.internal.chain.ExtractorFailure;
import dev.regraft.engine.spi.FunctionTable;
import dev.regraft.engine.spi.IrAccess;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of one instance of pattern functions.
 *
 * <p>Functions call each other on the thread's stack. When that gets too deep, the evaluations on
 * it are abandoned, and an outer call starts them again one by one, the innermost first. Each then
 * finds the answer that it was waiting for. The unwinding stops short of an evaluation that has
 * made more calls than all that were abandoned inside it, so that a node with many deep children is
 * not started again for each.
 */
public final class FunctionRun<N> {
  /** How many evaluations may be on the thread's stack. */
  private static final int DEPTH = 200;

  final FunctionContext<N> context;
  private final IrAccess<N> ir;
  private final Memo<N>[] memos;
  private final FunctionMatch<N> match;
  private final FunctionLimits<N> limits;

  private int depth;

  /** How many calls the evaluation at work has made. */
  private int calls;

  private @Nullable Unwinding<N> unwinding;

  /** The innermost evaluation on the thread's stack that has been started again. */
  private @Nullable Restart<N> restart;

  /** Its depth, or -1. Every call tests this. */
  private int restartDepth = -1;

  /** What came out of a call last, for which the rule that made the call is not to be named. */
  private @Nullable RuntimeException passingThrough;

  @SuppressWarnings("unchecked")
  FunctionRun(
      FunctionContext<N> context,
      List<FunctionTable<N>> tables,
      @Nullable Consumer<FunctionTrial<N>> observer) {
    this.context = context;
    ir = context.schema.access();
    memos = (Memo<N>[]) new Memo<?>[tables.size()];
    for (int i = 0; i < memos.length; i++) {
      memos[i] = new Memo<>(tables.get(i));
    }
    match =
        observer == null
            ? new FunctionMatch<>(context)
            : ObservedFunctionMatch.of(context, ObservedFunctionMatch.ALL_RULES, observer);
    limits = new FunctionLimits<>(context.schema);
  }

  /** Returns the state of a {@code FunctionSet}. */
  public static <N> FunctionRun<N> of(FunctionRunHandle<N> instance) {
    return instance.functionRun;
  }

  public List<FunctionTable<N>> tables() {
    return Stream.of(memos).map(memo -> memo.table).toList();
  }

  /** Returns whether this came out of a function, and so names its own cause. */
  public boolean threw(Throwable thrown) {
    return thrown == passingThrough;
  }

  /** Returns the value of a function, or null if it is optional and has none. */
  public @Nullable Object answer(int function, N node, @Nullable Object[] arguments) {
    Memo<N> memo = memos[function];
    if (node == null) {
      throw new NullPointerException(memo.table.name() + " was given null for its node");
    } else if (unwinding != null) {
      // A method of the user's has caught the signal.
      throw unwinding.signal;
    }
    int found = memo.enter(node, arguments);
    int entry = found < 0 ? ~found : found;
    calls++;
    Object value = found < 0 ? memo.value(entry) : null;
    if (depth == restartDepth || (found < 0 && (value == null || value == Memo.UNKNOWN))) {
      value = recall(memo, entry, found >= 0);
    }
    if (value == null) {
      value = evaluate(memo, entry, node, arguments);
    }
    return value == FunctionTable.EMPTY ? null : value;
  }

  /** Returns what is known of a question, or opens its entry and returns null. */
  private @Nullable Object recall(Memo<N> memo, int entry, boolean isNew) {
    Object known = isNew ? Memo.UNKNOWN : memo.value(entry);
    if (known == null) {
      unwinding = new Unwinding<>(new Evaluation<>(memo, entry, calls));
      throw unwinding.signal;
    }
    Evaluation<N> awaited =
        depth == restartDepth ? requireNonNull(restart).awaitedAt(calls, memo, entry) : null;
    if (awaited != null && awaited.failure != null) {
      memo.setValue(entry, known);
      throw passOn(awaited.failure);
    } else if (known != Memo.UNKNOWN) {
      return known;
    } else if (awaited == null) {
      memo.reopen(entry);
      return null;
    }
    return keep(memo, entry, requireNonNull(memo.value(awaited.entry)));
  }

  private Object evaluate(Memo<N> memo, int entry, N node, @Nullable Object[] arguments) {
    int askersCalls = calls;
    int askersRule = match.rule;
    try {
      return attempt(memo, entry, node, arguments);
    } catch (Unwinding.Signal signal) {
      if (unwinding == null) {
        // It is that of another instance, which has called this one and has been called back.
        throw signal;
      }
      return resume(new Evaluation<>(memo, entry, askersCalls));
    } finally {
      calls = askersCalls;
      match.rule = askersRule;
    }
  }

  /** Runs the rules on an open entry, which stays open only if the evaluation is abandoned. */
  private Object attempt(Memo<N> memo, int entry, N node, @Nullable Object[] arguments) {
    calls = 0;
    match.rule = FunctionMatch.NO_RULE;
    if (depth == DEPTH) {
      unwinding = new Unwinding<>(null);
      throw unwinding.signal;
    }
    Object value;
    depth++;
    try {
      value = match.offer(memo.table, ir.op(node), node, arguments);
    } catch (Throwable thrown) {
      if (unwinding != null) {
        throw unwinding.signal;
      }
      memo.setValue(entry, Memo.UNKNOWN);
      throw failure(memo.table, match.rule, node, thrown);
    } finally {
      depth--;
    }
    if (unwinding != null) {
      throw unwinding.signal;
    }
    return value != null && !match.isObserved()
        ? keep(memo, entry, value)
        : conclude(memo, entry, value);
  }

  private Object keep(Memo<N> memo, int entry, Object value) {
    memo.setValue(entry, value);
    return value;
  }

  /** Ends an evaluation that has an observer, or that no rule gave a value. */
  private Object conclude(Memo<N> memo, int entry, @Nullable Object value) {
    FunctionTable<N> table = memo.table;
    Object kept =
        keep(
            memo,
            entry,
            value != null ? value : table.isOptional() ? FunctionTable.EMPTY : Memo.UNKNOWN);
    try {
      match.report();
    } catch (RuntimeException e) {
      throw passOn(e);
    }
    if (kept == Memo.UNKNOWN) {
      throw passOn(new MissingCaseException(table.name(), context.schema.print(memo.node(entry))));
    }
    return kept;
  }

  /**
   * Goes on unwinding past an evaluation that has just been abandoned, or else finishes it, after
   * all that it waits for.
   */
  private Object resume(Evaluation<N> first) {
    Restart<N> outer = restart;
    int outerDepth = restartDepth;
    long askersCost = first.ordinal + (depth == outerDepth ? requireNonNull(outer).cost() : 0);
    limits.began();
    Evaluation<N> current = first;
    try {
      while (true) {
        if (unwinding != null) {
          current = land(unwinding, current, first, askersCost);
        }
        restart = new Restart<>(current, ir);
        restartDepth = depth + 1;
        try {
          Object value =
              attempt(
                  current.memo,
                  current.entry,
                  current.node(),
                  current.memo.arguments(current.entry));
          if (current == first) {
            limits.ended();
            return value;
          }
        } catch (RuntimeException e) {
          // The asker gets it at the same call, where a method of the user's may catch it.
          current.failure = e;
          if (current == first) {
            limits.ended();
            throw e;
          }
        } catch (Error e) {
          if (unwinding != null) {
            continue;
          }
          giveUp(current);
          throw e;
        }
        limits.ended();
        current = current.end();
      }
    } finally {
      restart = outer;
      restartDepth = outerDepth;
    }
  }

  /** Returns the evaluation to start again, or throws the signal if an outer call is to do that. */
  private Evaluation<N> land(
      Unwinding<N> all, Evaluation<N> abandoned, Evaluation<N> first, long askersCost) {
    abandoned.cost += calls + 1;
    abandoned.rule = match.rule;
    all.add(abandoned, first);
    // Only the outermost call sees all that waits, which a loop or a limit is reported from.
    boolean needsAll = all.repeated != null || limits.isDue();
    if (depth > 0 && (needsAll || depth > DEPTH / 2 || askersCost <= all.cost())) {
      throw all.signal;
    }
    unwinding = null;
    RewriteException failure = needsAll ? limits.check(all) : null;
    if (failure != null) {
      giveUp(all.innermost());
      throw passOn(failure);
    }
    return all.innermost();
  }

  private void giveUp(Evaluation<N> innermost) {
    for (Evaluation<N> each = innermost; each != null; each = each.asker) {
      each.memo.setValue(each.entry, Memo.UNKNOWN);
      limits.ended();
    }
  }

  /** Returns the exception for what came out of a table. Running out of memory is thrown. */
  private RuntimeException failure(FunctionTable<N> table, int rule, N node, Throwable thrown) {
    Throwable cause =
        thrown instanceof ExtractorFailure ? requireNonNull(thrown.getCause()) : thrown;
    if (cause instanceof Error error
        && !(cause instanceof AssertionError || cause instanceof StackOverflowError)) {
      throw error;
    } else if (cause instanceof RuntimeException e
        && (threw(e)
            || Cancellation.explains(context.cancellation, e)
            || rule == FunctionMatch.NO_RULE
            || (e instanceof RewriteLoopException cycle && cycle.rules().isEmpty()))) {
      // Neither a cycle in the graph nor an object that is no node is the fault of a rule.
      return passOn(e);
    } else if (cause instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    return passOn(
        new RuleException(
            table.source(Math.max(0, rule)).info(),
            "of " + table.name() + " threw on " + context.schema.print(node) + ": " + cause,
            cause));
  }

  private RuntimeException passOn(RuntimeException failure) {
    passingThrough = failure;
    return failure;
  }

  /**
   * Offers a node to one rule of a function, or with a negative number to all, and reports each
   * attempt. The outcome is not remembered.
   */
  public @Nullable Object offer(
      FunctionTable<N> table,
      int rule,
      N node,
      @Nullable Object[] arguments,
      Consumer<FunctionTrial<N>> observer) {
    FunctionMatch<N> own = ObservedFunctionMatch.of(context, rule, observer);
    Object value;
    try {
      value = own.offer(table, ir.op(node), node, arguments);
    } catch (Exception e) {
      throw failure(table, own.rule, node, e);
    }
    own.report();
    return value;
  }
}
