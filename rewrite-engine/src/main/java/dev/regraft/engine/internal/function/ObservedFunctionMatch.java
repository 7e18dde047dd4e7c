package dev.regraft.engine.internal.function;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.spi.FunctionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times and reports the attempts of each offer that is not abandoned. */
final class ObservedFunctionMatch<N> extends FunctionMatch<N> {
  static final int ALL_RULES = -1;

  /** The attempts at one node. */
  private static final class Offer<N> {
    final FunctionTable<N> table;
    final N node;
    final List<FunctionTrial<N>> ended = new ArrayList<>();

    /** The rule whose attempt is under way. */
    int pending = NO_RULE;

    long start;

    Offer(FunctionTable<N> table, N node) {
      this.table = table;
      this.node = node;
    }

    void end(Attempt.Outcome outcome) {
      if (pending != NO_RULE) {
        long nanos = System.nanoTime() - start;
        ended.add(new FunctionTrial<>(table.source(pending).info(), node, outcome, nanos));
        pending = NO_RULE;
      }
    }
  }

  private final int onlyRule;
  private final Consumer<FunctionTrial<N>> observer;
  private @Nullable Offer<N> current;
  private List<FunctionTrial<N>> unreported = List.of();

  private ObservedFunctionMatch(
      FunctionContext<N> context, int onlyRule, Consumer<FunctionTrial<N>> observer) {
    super(context);
    this.onlyRule = onlyRule;
    this.observer = observer;
  }

  // With this return type, the verifier does not load the class on behalf of the caller.
  static <N> FunctionMatch<N> of(
      FunctionContext<N> context, int onlyRule, Consumer<FunctionTrial<N>> observer) {
    return new ObservedFunctionMatch<>(context, onlyRule, observer);
  }

  @Override
  @Nullable Object offer(FunctionTable<N> table, int op, N node, @Nullable Object[] arguments)
      throws Exception {
    Offer<N> outer = current;
    Offer<N> own = new Offer<>(table, node);
    long start = System.nanoTime();
    current = own;
    try {
      Object value = super.offer(table, op, node, arguments);
      own.end(value == null ? Attempt.Outcome.DECLINED : Attempt.Outcome.FIRED);
      unreported = own.ended;
      return value;
    } finally {
      current = outer;
      if (outer != null) {
        outer.start += System.nanoTime() - start;
      }
    }
  }

  @Override
  boolean isObserved() {
    return true;
  }

  @Override
  void report() {
    unreported.forEach(observer);
  }

  @Override
  public boolean tries(int number) {
    Offer<N> offer = requireNonNull(current);
    offer.end(Attempt.Outcome.DECLINED);
    if (onlyRule >= 0 && number != onlyRule) {
      return false;
    }
    offer.pending = number;
    offer.start = System.nanoTime();
    return super.tries(number);
  }

  @Override
  public boolean guard(boolean holds) {
    if (!holds) {
      requireNonNull(current).end(Attempt.Outcome.GUARD_FAILED);
    }
    return holds;
  }
}
