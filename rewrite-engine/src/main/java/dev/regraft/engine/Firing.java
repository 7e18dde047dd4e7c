package dev.regraft.engine;

/** One application of a rule. */
public final class Firing<N> {
  private final IrType<N> ir;
  private final RuleInfo rule;
  private final Stage stage;
  private final N before;
  private final N after;

  Firing(IrType<N> ir, RuleInfo rule, Stage stage, N before, N after) {
    this.ir = ir;
    this.rule = rule;
    this.stage = stage;
    this.before = before;
    this.after = after;
  }

  /** Returns the rule. */
  public RuleInfo rule() {
    return rule;
  }

  /** Returns the stage in which it fired. */
  public Stage stage() {
    return stage;
  }

  /** Returns the node that it matched. */
  public N before() {
    return before;
  }

  /** Returns its result, which may be rewritten further. */
  public N after() {
    return after;
  }

  @Override
  public String toString() {
    return rule.name() + ": " + ir.schema.print(before) + " ~> " + ir.schema.print(after);
  }
}
