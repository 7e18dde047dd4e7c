package dev.regraft.benchmarks;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Neg;
import org.jspecify.annotations.Nullable;

/** The twelve rules and the README's chain rule. */
@RuleSet(ir = Expr.class, include = Twelve.class)
@Patterns("cancel: Add*[x, Neg(x), rest..] ~> Add*[rest.., Const(0)]")
final class WithChain {
  /** The sums are short, so it searches them in place, with no list and no index. */
  static final class ByHand extends HandWritten {
    /** Nothing cancels within one side, which is simplified already. */
    @Override
    Expr sum(@Nullable Add old, Expr left, Expr right) {
      Expr term = cancelled(left, right);
      if (term != null) {
        return join(without(left, term), without(right, negationOf(term, right)));
      }
      term = cancelled(right, left);
      if (term != null) {
        return join(without(left, negationOf(term, left)), without(right, term));
      }
      return super.sum(old, left, right);
    }

    /** Returns the first term of {@code sum} whose negation is a term of {@code other}. */
    private static @Nullable Expr cancelled(Expr sum, Expr other) {
      if (!(other instanceof Add || other instanceof Neg)) {
        return null;
      } else if (sum instanceof Add add) {
        Expr term = cancelled(add.left(), other);
        return term != null ? term : cancelled(add.right(), other);
      }
      return negationOf(sum, other) != null ? sum : null;
    }

    private static @Nullable Expr negationOf(Expr term, Expr sum) {
      if (sum instanceof Add add) {
        Expr negation = negationOf(term, add.left());
        return negation != null ? negation : negationOf(term, add.right());
      }
      return sum instanceof Neg neg && same(neg.operand(), term) ? sum : null;
    }

    /** Drops the first occurrence of the object {@code term}. Null is the empty sum. */
    private @Nullable Expr without(Expr sum, @Nullable Expr term) {
      if (!(sum instanceof Add add)) {
        return sum == term ? null : sum;
      }
      Expr left = without(add.left(), term);
      Expr right = left == add.left() ? without(add.right(), term) : add.right();
      return left == add.left() && right == add.right() ? sum : join(left, right);
    }

    private Expr join(@Nullable Expr left, @Nullable Expr right) {
      if (left == null) {
        return right == null ? new Const(0) : right;
      }
      return right == null ? left : add(null, left, right);
    }
  }
}
