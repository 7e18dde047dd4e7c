package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An integer comparison, as the claim that a form is never negative. */
public final class Inequality {
  private static final int MAX_SPLITS = 2;

  private final Linear form;
  private final DType dtype;

  private Inequality(Linear form, DType dtype) {
    this.form = form;
    this.dtype = dtype;
  }

  /** The claim of {@code node}, or null if it is no ordering of integers. */
  public static @Nullable Inequality of(UOp node) {
    if (!(node instanceof Binary b)
        || !b.op().isComparison()
        || !b.left().dtype().isInt()
        || b.op() == BinaryOp.EQ
        || b.op() == BinaryOp.NE) {
      return null;
    }
    Inequality known = Notes.on(node).claim;
    if (known != null) {
      return known;
    }
    boolean less = b.op() == BinaryOp.LT || b.op() == BinaryOp.LE;
    Linear gap =
        Linear.of(less ? b.right() : b.left()).minus(Linear.of(less ? b.left() : b.right()));
    Inequality claim =
        new Inequality(
            gap.plus(b.op() == BinaryOp.LT || b.op() == BinaryOp.GT ? -1 : 0), b.left().dtype());
    Notes.on(node).claim = claim;
    return claim;
  }

  /** The opposite claim. */
  public Inequality negated() {
    return new Inequality(Linear.constant(-1).minus(form), dtype);
  }

  /** Whether the claim is proven. */
  public boolean holds() {
    return isProven(form);
  }

  private static boolean isProven(Linear form) {
    return Prover.neverNegative(form) || (form.max() >= 0 && Cases.neverNegative(form));
  }

  /** The truth of {@code other} where this claim holds, or null if that is not found. */
  public @Nullable Boolean decide(Inequality other) {
    return decide(form, other, MAX_SPLITS);
  }

  private static @Nullable Boolean decide(Linear form, Inequality other, int splits) {
    for (int i = 0; i < form.size(); i++) {
      // A lower bound on a minimum is one on each operand.
      if (splits > 0 && Atoms.is(form.factor(i) > 0 ? BinaryOp.MIN : BinaryOp.MAX, form.atom(i))) {
        for (UOp operand : form.atom(i).sources()) {
          Boolean truth = decide(form.replace(i, Linear.of(operand)), other, splits - 1);
          if (truth != null) {
            return truth;
          }
        }
      }
      long theirs = other.form.factorOf(form.atom(i));
      // Only a claim that moves the same way with a shared atom can follow from this one.
      boolean truth = Long.signum(theirs) == Long.signum(form.factor(i));
      if (theirs != 0) {
        long mine = Math.abs(form.factor(i));
        Linear goal = (truth ? other : other.negated()).form.times(mine);
        if (goal.plus(-Math.abs(theirs), form).plus(mine - 1).min() >= 0) {
          return truth;
        }
      }
    }
    return null;
  }

  /** The equation, or its opposite, that this claim and {@code other} amount to, or null. */
  public @Nullable UOp pinnedBy(Inequality other, BinaryOp op) {
    return form.size() == other.form.size()
            && form.constant() == -other.form.constant()
            && form.isBounded()
            && dtype.equals(other.dtype)
            && form.plus(other.form).isZero()
        ? equation(op, form, dtype)
        : null;
  }

  /** What the claim says of the sum of its terms, or null if it has none. */
  public @Nullable Narrowed narrowed() {
    if (!form.isBounded() || form.size() == 0) {
      return null;
    }
    Linear terms = form.plus(-form.constant());
    return form.factor(0) < 0
        ? new Narrowed(terms.times(-1), dtype, -terms.max(), form.constant())
        : new Narrowed(terms, dtype, -form.constant(), terms.max());
  }

  /** The claim without terms too small to matter: {@code a*4 + b < 8} is {@code a < 2}. */
  public @Nullable UOp coarsened() {
    long step = form.isBounded() ? Math.max(form.commonFactor(), Split.coarsestStep(form, 0)) : 1;
    Split split = step <= 1 ? null : Split.exact(form, step);
    if (split == null) {
      return null;
    }
    boolean simpler = split.quotient().size() < form.size() || step == form.commonFactor();
    return simpler ? new Inequality(split.quotient(), dtype).toNode() : null;
  }

  /** {@code a*4 + b >= 1} as {@code a + b >= 1}: one step of either term decides the claim. */
  public @Nullable UOp saturated() {
    if (form.size() < 2 || !form.isBounded()) {
      return null;
    }
    boolean rising = form.factor(0) > 0;
    Linear f = rising ? form : negated().form;
    long[] factors = new long[f.size()];
    for (int i = 0; i < factors.length; i++) {
      if (f.factor(i) < 0 || f.atom(i).vmin() != 0 || f.constant() >= 0) {
        return null;
      }
      factors[i] = Math.min(f.factor(i), -f.constant());
    }
    Inequality capped = new Inequality(f.with(factors, f.constant()), dtype);
    return capped.form.cost() < f.cost() ? (rising ? capped : capped.negated()).toNode() : null;
  }

  /** Whether {@code x % d} is zero does not depend on signs, so multiples of d can go. */
  public static @Nullable UOp withoutMultiples(UOp x, long d) {
    Linear form = Linear.of(x);
    long[] residues = new long[form.size()];
    Arrays.setAll(residues, i -> form.factor(i) % d);
    Linear reduced = form.with(residues, form.constant() % d);
    return reduced.cost() < form.cost() ? reduced.toNode(x.dtype()) : null;
  }

  /**
   * {@code (x + 1)%4 < 1} as {@code x%4 >= 3}, where the residues that pass start or end a period.
   */
  public @Nullable UOp withoutShift() {
    long d = form.size() == 1 ? Divider.divisorOf(BinaryOp.MOD, form.atom(0)) : 0;
    if (d == 0 || Math.abs(form.factor(0)) != 1 || !form.isBounded()) {
      return null;
    }
    // Now the claim, or its opposite, is x%d >= least.
    boolean rising = form.factor(0) > 0;
    long least = rising ? -form.constant() : form.constant() + 1;
    Linear x = Divider.dividendOf(form.atom(0));
    Linear terms = x.plus(-x.constant());
    UOp dividend =
        least > 0
                && least < d
                && Math.floorMod(x.constant(), d) == least
                && x.min() >= 0
                && terms.min() >= 0
            ? terms.toNode(dtype)
            : null;
    return dividend == null
        ? null
        : rising ? dividend.mod(d).lt(d - least) : dividend.mod(d).ge(d - least);
  }

  /** {@code x/4 < 3} as {@code x < 12}. */
  public @Nullable UOp withoutDivision() {
    long d =
        form.size() == 1 && form.isBounded() ? Divider.divisorOf(BinaryOp.IDIV, form.atom(0)) : 0;
    if (d == 0 || Math.abs(form.factor(0)) != 1) {
      return null;
    }
    // Now the claim is x/d >= least. The quotient 0 reaches d - 1 below zero as well as above.
    Linear x = Divider.dividendOf(form.atom(0)).times(form.factor(0));
    long least = -form.constant();
    return new Inequality(x.plus(-least, Linear.constant(d)).plus(least > 0 ? 0 : d - 1), dtype)
        .toNode();
  }

  /** {@code max(x, 3) < 8} as {@code x < 8}: one operand does not decide, so the other does. */
  public @Nullable UOp withoutExtreme() {
    for (int i = 0; form.isBounded() && i < form.size(); i++) {
      if (form.atom(i) instanceof Binary b && Atoms.isExtreme(b)) {
        boolean needsBoth = (b.op() == BinaryOp.MIN) == (form.factor(i) > 0);
        Inequality left = new Inequality(form.replace(i, Linear.of(b.left())), dtype);
        Inequality right = new Inequality(form.replace(i, Linear.of(b.right())), dtype);
        if (Prover.neverNegative((needsBoth ? left : left.negated()).form)) {
          return right.toNode();
        } else if (Prover.neverNegative((needsBoth ? right : right.negated()).form)) {
          return left.toNode();
        }
      }
    }
    return null;
  }

  /** The canonical comparison, with no negative term and at most one constant, or null. */
  public @Nullable UOp toNode() {
    if (!form.isBounded()) {
      return null;
    }
    if (form.min() >= 0 || form.max() < 0) {
      return Const.of(ConstValue.of(form.min() >= 0), dtype.withElement(DType.BOOL));
    }
    Linear larger = form.termsOfSign(1);
    Linear smaller = form.termsOfSign(-1).times(-1);
    long k = form.constant();
    if (smaller.size() == 0) {
      return compare(BinaryOp.GE, larger, Linear.constant(-k), dtype);
    }
    if (k == 0 && larger.size() > 0) {
      return compare(BinaryOp.LE, smaller, larger, dtype);
    }
    return k < -1 && larger.size() > 0
        ? compare(BinaryOp.LT, smaller.plus(-1 - k), larger, dtype)
        : compare(BinaryOp.LT, smaller, larger.plus(k + 1), dtype);
  }

  /** The canonical form of {@code Eq} or {@code Ne} on integers, a constant if it is decided. */
  public static @Nullable UOp equation(BinaryOp op, UOp left, UOp right) {
    return equation(op, Linear.of(left).minus(Linear.of(right)), left.dtype());
  }

  private static @Nullable UOp equation(BinaryOp op, Linear gap, DType dtype) {
    if (!gap.isValid()) {
      return null;
    }
    Linear opposite = gap.times(-1);
    boolean equal = isProven(gap) && isProven(opposite);
    long common = gap.commonFactor();
    if (equal
        || common == 0
        || gap.constant() % common != 0
        || isProven(gap.plus(-1))
        || isProven(opposite.plus(-1))) {
      return Const.of(ConstValue.of(equal == (op == BinaryOp.EQ)), dtype.withElement(DType.BOOL));
    }
    if (!gap.isBounded()) {
      return null;
    }
    Linear form = gap.dividedBy(gap.factor(0) < 0 ? -common : common);
    Linear left = form.termsOfSign(1);
    return compare(op, left, left.minus(form), dtype);
  }

  private static @Nullable UOp compare(BinaryOp op, Linear left, Linear right, DType dtype) {
    UOp a = left.toNode(dtype);
    UOp b = right.toNode(dtype);
    return a == null || b == null ? null : a.apply(op, b);
  }
}
