package dev.regraft.engine;

/** A rule's pattern matched a node in one way, so its guard and body got their turn. */
public final class Attempt<N> {
  /** How an attempt ended. */
  public enum Outcome {
    GUARD_FAILED("the guard failed"),
    /** The body gave null or an empty {@code Optional}. */
    DECLINED("the body declined"),
    /** The result equals the matched node, which counts as declining. */
    UNCHANGED("the result equals the node"),
    FIRED("fired");

    private final String words;

    Outcome(String words) {
      this.words = words;
    }
  }

  private final IrType<N> ir;
  private final RuleInfo rule;
  private final N node;
  private final Outcome outcome;
  private final long nanos;

  Attempt(IrType<N> ir, RuleInfo rule, N node, Outcome outcome, long nanos) {
    this.ir = ir;
    this.rule = rule;
    this.node = node;
    this.outcome = outcome;
    this.nanos = nanos;
  }

  /** Returns the rule. */
  public RuleInfo rule() {
    return rule;
  }

  /** Returns the node that it matched. */
  public N node() {
    return node;
  }

  /** Returns how it ended. */
  public Outcome outcome() {
    return outcome;
  }

  /** Returns the time that the guard and the body took. */
  public long nanos() {
    return nanos;
  }

  @Override
  public String toString() {
    return rule.name() + " on " + ir.schema.print(node) + ": " + outcome.words;
  }
}
