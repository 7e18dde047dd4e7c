package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import org.jspecify.annotations.Nullable;

/** An integer comparison, as the claim that a form is never negative. */
public final class Inequality {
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
    boolean less = b.op() == BinaryOp.LT || b.op() == BinaryOp.LE;
    Linear gap =
        Linear.of(less ? b.right() : b.left()).minus(Linear.of(less ? b.left() : b.right()));
    return new Inequality(
        gap.plus(b.op() == BinaryOp.LT || b.op() == BinaryOp.GT ? -1 : 0), b.left().dtype());
  }

  /** The opposite claim. */
  public Inequality negated() {
    return new Inequality(Linear.constant(-1).minus(form), dtype);
  }

  /** Whether the claim is proven. */
  public boolean holds() {
    return Prover.neverNegative(form);
  }

  /** Whether this claim proves {@code other}. */
  public boolean implies(Inequality other) {
    if (!form.isBounded() || !other.form.isBounded()) {
      return false;
    }
    for (int i = 0; i < form.size(); i++) {
      long theirs = other.form.factorOf(form.atom(i));
      if (Long.signum(theirs) == Long.signum(form.factor(i))) {
        long mine = Math.abs(form.factor(i));
        if (other.form.times(mine).plus(-Math.abs(theirs), form).plus(mine - 1).min() >= 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** The equation, or its opposite, that this claim and {@code other} amount to, or null. */
  public @Nullable UOp pinnedBy(Inequality other, BinaryOp op) {
    return form.isBounded() && form.plus(other.form).isZero() ? equation(op, form, dtype) : null;
  }

  /** The sum of the terms, as a variable with the bounds that the claim gives it. */
  public @Nullable Narrowed narrowed() {
    boolean upper = form.size() > 0 && form.termsOfSign(1).size() == 0;
    Linear terms = form.plus(-form.constant()).times(upper ? -1 : 1);
    UOp node = form.isBounded() && form.size() > 0 ? terms.toNode(dtype) : null;
    if (node == null) {
      return null;
    }
    return upper
        ? new Narrowed(node, terms.min(), form.constant())
        : new Narrowed(node, -form.constant(), terms.max());
  }

  /** A node that is known to be in {@code min..max}. */
  public record Narrowed(UOp node, long min, long max) {}

  /** The claim without terms too small to matter: {@code a*4 + b < 8} is {@code a < 2}. */
  public @Nullable UOp coarsened() {
    long step = form.isBounded() ? Math.max(form.commonFactor(), Split.coarsestStep(form, 0)) : 1;
    Split split = step <= 1 ? null : Split.exact(form, step);
    return split == null ? null : new Inequality(split.quotient(), dtype).toNode();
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
      if (form.atom(i) instanceof Binary b && (b.op() == BinaryOp.MIN || b.op() == BinaryOp.MAX)) {
        boolean needsBoth = (b.op() == BinaryOp.MIN) == (form.factor(i) > 0);
        Inequality left = new Inequality(form.replace(i, Linear.of(b.left())), dtype);
        Inequality right = new Inequality(form.replace(i, Linear.of(b.right())), dtype);
        if ((needsBoth ? left : left.negated()).holds()) {
          return right.toNode();
        } else if ((needsBoth ? right : right.negated()).holds()) {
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
    if (!gap.isBounded()) {
      return null;
    }
    long common = gap.commonFactor();
    if (common == 0
        || gap.constant() % common != 0
        || Prover.neverNegative(gap.plus(-1))
        || Prover.neverNegative(Linear.constant(-1).minus(gap))) {
      return Const.of(
          ConstValue.of(gap.isZero() == (op == BinaryOp.EQ)), dtype.withElement(DType.BOOL));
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
