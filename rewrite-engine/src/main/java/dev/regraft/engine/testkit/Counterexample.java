package dev.regraft.engine.testkit;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.check.Fault;

/** A small graph on which a rule goes wrong. {@link #toString} describes it in full. */
public final class Counterexample<N> {
  /** What goes wrong. */
  public enum Kind {
    /** The result has another value than the input, or none where the input has one. */
    WRONG_VALUE("changes the value"),
    /** A guard, a body or an extractor throws, or the result does not fit its place. */
    THROWS("throws"),
    /** The rules loop, or are still firing at the limit. */
    DOES_NOT_END("keeps rewriting from ending"),
    /** A second run changes the result of the first. */
    NOT_IDEMPOTENT("fires on a finished result");

    private final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  private final Fault<N> fault;
  private final String text;

  Counterexample(Fault<N> fault, long seed) {
    this.fault = fault;
    text =
        "rule %s %s, with seed %s\n  %s"
            .formatted(
                fault.rule(),
                fault.kind().words,
                seed,
                fault.details().get().replace("\n", "\n  "));
  }

  /** Returns the rule at fault. For a loop it is the first of those in the cycle. */
  public RuleInfo rule() {
    return fault.rule();
  }

  /** Returns what goes wrong. */
  public Kind kind() {
    return fault.kind();
  }

  /** Returns the graph. */
  public N input() {
    return fault.input();
  }

  Fault<N> fault() {
    return fault;
  }

  @Override
  public String toString() {
    return text;
  }
}
