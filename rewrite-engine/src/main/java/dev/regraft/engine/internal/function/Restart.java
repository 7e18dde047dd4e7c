package dev.regraft.engine.internal.function;

import dev.regraft.engine.spi.IrAccess;
import org.jspecify.annotations.Nullable;

/**
 * One further try of an abandoned evaluation. Rules are pure, so it makes the same calls in the
 * same order. But a call may be about a node that the rule builds anew each time, which no memo
 * knows, so what the evaluation has waited for is also recognized by its place among the calls.
 */
final class Restart<N> {
  private final Evaluation<N> evaluation;
  private final IrAccess<N> ir;
  private @Nullable Evaluation<N> next;

  Restart(Evaluation<N> evaluation, IrAccess<N> ir) {
    this.evaluation = evaluation;
    this.ir = ir;
    next = evaluation.firstEnded;
  }

  /** Returns how many calls the earlier tries have made. */
  long cost() {
    return evaluation.cost;
  }

  /** Returns the evaluation that an earlier try waited for at this call, or null. */
  @Nullable Evaluation<N> awaitedAt(int ordinal, Memo<N> memo, int entry) {
    while (next != null && (next.ordinal < ordinal || isLeftToMemo(next))) {
      next = next.nextEnded;
    }
    Evaluation<N> awaited = next;
    if (awaited == null || awaited.memo != memo) {
      return null;
    }
    boolean isRebuilt =
        !awaited.wasAskedAgain
            && awaited.ordinal == ordinal
            && ir.op(awaited.node()) == ir.op(memo.node(entry));
    if (awaited.entry != entry && !isRebuilt) {
      return null;
    }
    awaited.wasAskedAgain |= awaited.entry == entry;
    next = awaited.nextEnded;
    return awaited;
  }

  /** Its place must not count, since a cache between the rule and the call may save the call. */
  private boolean isLeftToMemo(Evaluation<N> ended) {
    return ended.wasAskedAgain && ended.failure == null;
  }
}
