package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Ternary;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.UnaryOp;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Rewrites of integer sums. Each gives null where it has nothing to do. */
public final class Sums {
  private Sums() {}

  /** Whether a linear form takes this integer node apart. */
  public static boolean isSum(UOp node) {
    if (node instanceof Binary b) {
      return b.op() == BinaryOp.ADD
          || b.op() == BinaryOp.SUB
          || (b.op() == BinaryOp.MUL && (b.right() instanceof Const || b.left() instanceof Const));
    }
    return node instanceof Unary u && u.op() == UnaryOp.NEG;
  }

  /** The canonical sum, with like terms combined. */
  public static @Nullable UOp combine(UOp sum) {
    if (Notes.on(sum).canonicalForm != null || isScaledAtom(sum)) {
      return null;
    }
    Terms terms = new Terms();
    Linear form = terms.flatten(sum);
    DType dtype = sum.dtype();
    if (!canWrite(form, dtype)) {
      return null;
    }
    UOp result = new SumWriter(dtype, terms).write(form);
    boolean unchanged = result.equals(sum);
    noteCanonical(unchanged ? sum : result, form);
    return unchanged ? null : result;
  }

  /** Leaves its form on a canonical sum, if taking the sum apart would give just that form. */
  static UOp noteCanonical(UOp sum, Linear form) {
    boolean readsBack =
        sum.dtype().isIndex()
            && form.isBounded()
            && form.size() <= Terms.MAX_NODES / 4
            && isSum(sum);
    for (int i = 0; readsBack && i < form.size(); i++) {
      readsBack = !isSum(form.atom(i));
    }
    if (readsBack) {
      Notes.on(sum).canonicalForm = form;
    }
    return sum;
  }

  /**
   * The commonest sum, which is canonical as it stands. As a pattern it would swell the matcher.
   */
  private static boolean isScaledAtom(UOp node) {
    if (!Atoms.is(BinaryOp.MUL, node) || Atoms.right(node).vmin() < 2) {
      return false;
    }
    UOp x = Atoms.left(node);
    return !isSum(x) && !(x instanceof Const) && Terms.oppositeQuotient(x) == null;
  }

  /** Reordering is exact where arithmetic wraps. For an index, no partial sum may overflow. */
  static boolean canWrite(Linear form, DType dtype) {
    return form.isValid()
        && (!dtype.isIndex() || form.isBounded() || form.isAtom() || form.size() == 0);
  }

  /** {@code (n*9 + 9) * r} as {@code (n + 1)*r * 9}, so that the factor joins the sum around it. */
  public static @Nullable UOp extractFactors(UOp left, UOp right) {
    if (!isSum(left) && !isSum(right)) {
      return null;
    }
    Linear a = Linear.of(left);
    Linear b = Linear.of(right);
    if (!a.isBounded() || !b.isBounded() || (signedContent(a) == 1 && signedContent(b) == 1)) {
      return null;
    }
    return Products.multiply(a, b, left.dtype()).toNode(left.dtype());
  }

  static long signedContent(Linear form) {
    return form.isZero() ? 1 : form.isNegated() ? -form.content() : form.content();
  }

  /** {@code max(x + y, x + z)} as {@code x + max(y, z)}, where that costs less. */
  public static @Nullable UOp extractCommonTerms(BinaryOp op, UOp left, UOp right) {
    DType dtype = left.dtype();
    Linear a = Linear.of(left);
    Linear b = Linear.of(right);
    long[] shared = new long[a.size()];
    Arrays.setAll(shared, i -> b.factorOf(a.atom(i)) == a.factor(i) ? a.factor(i) : 0);
    Linear common = a.with(shared, a.constant() == b.constant() ? a.constant() : 0);
    if (common.isZero() || !a.fits(dtype) || !b.fits(dtype)) {
      return null;
    }
    UOp x = a.minus(common).toNode(dtype);
    UOp y = b.minus(common).toNode(dtype);
    if (x == null || y == null) {
      return null;
    }
    Linear result = common.plus(Linear.atom(x.apply(op, y)));
    boolean cheaper =
        result.cost() + a.minus(common).cost() + b.minus(common).cost() < a.cost() + b.cost();
    return cheaper ? result.toNode(dtype) : null;
  }

  /** {@code (c ? a : b) + (c ? d : e)} as {@code c ? a + d : b + e}, where that costs less. */
  public static @Nullable UOp mergeChoices(UOp sum) {
    Linear form = Linear.of(sum);
    for (int i = 0; i < form.size(); i++) {
      if (Atoms.isWhere(form.atom(i))) {
        UOp merged = mergeChoices(form, form.atom(i).sources().get(0), sum.dtype());
        if (merged != null) {
          return merged;
        }
      }
    }
    return null;
  }

  private static @Nullable UOp mergeChoices(Linear form, UOp condition, DType dtype) {
    Linear then = Linear.constant(form.constant());
    Linear otherwise = then;
    Linear rest = form.plus(-form.constant());
    int before = form.cost();
    for (int i = 0; i < form.size(); i++) {
      if (form.atom(i) instanceof Ternary t
          && t.op() == TernaryOp.WHERE
          && t.first().equals(condition)) {
        Linear a = Linear.of(t.second());
        Linear b = Linear.of(t.third());
        then = then.plus(form.factor(i), a);
        otherwise = otherwise.plus(form.factor(i), b);
        rest = rest.plus(-form.factor(i), Linear.atom(t));
        before += 1 + a.cost() + b.cost();
      }
    }
    // The constant goes into the branches, or stays outside, whichever is cheaper.
    long outside =
        then.cost() + otherwise.cost()
                <= 1 + then.plus(-form.constant()).cost() + otherwise.plus(-form.constant()).cost()
            ? 0
            : form.constant();
    then = then.plus(-outside);
    otherwise = otherwise.plus(-outside);
    UOp a = then.toNode(dtype);
    UOp b = otherwise.toNode(dtype);
    if (a == null || b == null) {
      return null;
    }
    boolean same = a.equals(b);
    Linear merged = rest.plus(outside).plus(same ? then : Linear.atom(condition.where(a, b)));
    int after = merged.cost() + (same ? 0 : 1 + then.cost() + otherwise.cost());
    return after < before ? merged.toNode(dtype) : null;
  }
}
