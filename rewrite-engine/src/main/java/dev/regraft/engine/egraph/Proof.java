package dev.regraft.engine.egraph;

import dev.regraft.engine.IrType;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RuleInfo;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The outcome of {@link Saturator#prove}. */
public final class Proof<N> {
  /**
   * One use of a rule on one part of a term.
   *
   * @param isReversed whether the rule gives {@code from} for {@code to}, and not the other way
   * @param path the index of each child on the way from the top of the term to that part
   * @param from the part before the step
   * @param to the part after it
   * @param term the whole term after it
   */
  public record Step<N>(
      RuleInfo rule, boolean isReversed, List<Integer> path, N from, N to, N term) {}

  private static final int STEPS_SHOWN = 100;

  private final IrType<N> ir;
  private final N start;
  private final StopReason stopReason;
  private final Supplier<List<Step<N>>> explanation;
  private @Nullable List<Step<N>> steps;

  Proof(IrType<N> ir, N start, StopReason stopReason, Supplier<List<Step<N>>> explanation) {
    this.ir = ir;
    this.start = start;
    this.stopReason = stopReason;
    this.explanation = explanation;
  }

  /** Returns whether the two terms have met. */
  public boolean holds() {
    return stopReason == StopReason.PROVED;
  }

  /** Returns {@link StopReason#PROVED}, or else why the search ended without a proof. */
  public StopReason stopReason() {
    return stopReason;
  }

  /**
   * Returns the steps from the first term to the second. They need not be the fewest.
   *
   * @throws IllegalStateException unless the proof {@link #holds}, or if a term on the way cannot
   *     be built
   * @throws RewriteLimitException if their paths have more than 2,000,000 entries together
   */
  public synchronized List<Step<N>> steps() {
    if (!holds()) {
      throw new IllegalStateException("there are no steps, since the terms have " + this);
    }
    if (steps == null) {
      steps = List.copyOf(explanation.get());
    }
    return steps;
  }

  /** Returns the first term, and a line for each of the first 100 steps. */
  @Override
  public String toString() {
    if (!holds()) {
      return "not met: " + stopReason;
    }
    StringBuilder text = new StringBuilder("  " + ir.print(start));
    List<Step<N>> all;
    try {
      all = steps();
    } catch (RewriteLimitException | IllegalStateException noSteps) {
      return text + "\n" + noSteps.getMessage();
    }
    for (Step<N> step : all.subList(0, Math.min(all.size(), STEPS_SHOWN))) {
      text.append("\n= ").append(ir.print(step.term)).append("  by ").append(step.rule.name());
      text.append(step.isReversed ? ", reversed" : "");
    }
    return text
        + (all.size() > STEPS_SHOWN ? "\nand " + (all.size() - STEPS_SHOWN) + " more steps" : "");
  }
}
