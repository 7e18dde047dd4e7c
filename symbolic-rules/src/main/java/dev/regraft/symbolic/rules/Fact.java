package dev.regraft.symbolic.rules;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.UnaryOp;
import dev.regraft.symbolic.linear.Inequality;
import dev.regraft.symbolic.linear.Narrowed;
import org.jspecify.annotations.Nullable;

/** A condition with a known truth, and what that says of integers. */
record Fact(
    UOp condition, boolean truth, @Nullable Inequality inequality, @Nullable Narrowed narrowed) {
  static Fact of(UOp condition, boolean truth) {
    Inequality claim = Inequality.of(condition);
    if (claim != null) {
      Inequality known = truth ? claim : claim.negated();
      return new Fact(condition, truth, known, known.narrowed());
    }
    if (condition instanceof Binary b
        && b.op() == (truth ? BinaryOp.EQ : BinaryOp.NE)
        && Is.integer(b.left())
        && b.right().vmin() == b.right().vmax()) {
      return new Fact(condition, truth, null, Narrowed.equalTo(b.left(), b.right().vmin()));
    }
    return new Fact(condition, truth, null, null);
  }

  /** The truth of {@code other}, whose claim is given if it is an inequality, or null. */
  @Nullable Boolean decide(UOp other, @Nullable Inequality claim) {
    if (condition.equals(other)) {
      return truth;
    } else if (claim != null) {
      return inequality == null ? null : inequality.decide(claim);
    }
    return isOpposite(condition, other) ? Boolean.valueOf(!truth) : null;
  }

  private static boolean isOpposite(UOp a, UOp b) {
    if (a instanceof Binary x && b instanceof Binary y) {
      boolean opposite =
          x.op() == BinaryOp.EQ
              ? y.op() == BinaryOp.NE
              : x.op() == BinaryOp.NE && y.op() == BinaryOp.EQ;
      return opposite && x.left().equals(y.left()) && x.right().equals(y.right());
    }
    return a instanceof Unary not && not.op() == UnaryOp.NOT && not.src().equals(b);
  }
}
