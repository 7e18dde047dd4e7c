package dev.regraft.symbolic.rules;

import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Inequality;
import dev.regraft.symbolic.linear.Narrowed;
import org.jspecify.annotations.Nullable;

/** A condition with a known truth, and what that says of integers. */
record Fact(
    UOp condition,
    boolean truth,
    @Nullable UOp opposite,
    @Nullable Inequality inequality,
    @Nullable Narrowed narrowed) {
  static Fact of(UOp condition, boolean truth) {
    Inequality claim = Inequality.of(condition);
    Inequality known = claim == null || truth ? claim : claim.negated();
    return new Fact(condition, truth, null, known, known == null ? null : known.narrowed());
  }

  /** With {@code equates}, the fact is that the condition's operands are equal. */
  static Fact withOpposite(UOp condition, boolean truth, UOp opposite, boolean equates) {
    return new Fact(
        condition, truth, opposite, null, equates ? Narrowed.byEquation(condition) : null);
  }

  /** The truth of {@code other}, whose claim is given if it is an inequality, or null. */
  @Nullable Boolean decide(UOp other, @Nullable Inequality claim) {
    if (other.equals(condition) || other.equals(opposite)) {
      return truth == other.equals(condition);
    }
    return (claim == null || inequality == null) ? null : inequality.decide(claim);
  }
}
