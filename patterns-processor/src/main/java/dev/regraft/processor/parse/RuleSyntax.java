package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it is written.
 *
 * @param loops the for-blocks around it, outermost first
 * @param isScope whether it gives a child its context
 * @param result null on a {@code @Rule} method, and with {@code <~>}
 * @param otherSide what follows {@code <~>}
 * @param mayDecline whether the arrow is anything but {@code ~>}
 */
public record RuleSyntax(
    List<ForHeader> loops,
    @Nullable Name label,
    boolean isScope,
    PatternSyntax pattern,
    List<Clause> clauses,
    @Nullable ExprSyntax result,
    @Nullable PatternSyntax otherSide,
    boolean mayDecline,
    Span span) {
  /** Returns one direction of a rule with {@code <~>}. */
  public RuleSyntax oneWay(PatternSyntax from, ExprSyntax to) {
    return new RuleSyntax(loops, label, false, from, clauses, to, null, false, span);
  }

  /** {@code let name = value}, or without a name {@code if value}. */
  public record Clause(@Nullable Name name, ExprSyntax value) {}

  /** {@code for op in group [Add, Mul]}; for {@code [*]} the operations are null. */
  public record ForHeader(
      Name variable, @Nullable Name group, @Nullable List<Name> ops, Span span) {}
}
