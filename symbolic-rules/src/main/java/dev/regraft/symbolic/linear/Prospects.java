package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Quick tests of whether a {@link Search} could pay. Plain index arithmetic passes none of them.
 */
public final class Prospects {
  /** A longer chain of conditions does not fit into a window. */
  private static final int MAX_CONDITIONS = 12;

  private static final int MAX_PRODUCT_DEPTH = 3;
  private static final int MAX_UNKNOWNS = 24;

  private Prospects() {}

  /** Whether a search is worth starting at this node. */
  public static boolean hasAny(UOp node) {
    return isPromising(node) && Samples.canEvaluate(node);
  }

  private static boolean isPromising(UOp node) {
    if (!(node instanceof Binary b)) {
      return !Sums.isSum(node) || isTangled(Linear.of(node));
    }
    return switch (b.op()) {
      case ADD, SUB -> isTangled(Linear.of(b));
      case MUL -> isTangled(b.right() instanceof Const ? b.left() : b);
      case IDIV, MOD ->
          isTangled(b.left()) || (!(b.right() instanceof Const) && operandsShareUnknown(b));
      case AND -> b.dtype().isBool() && !isPlainCondition(b);
      default -> !isPlainBound(b);
    };
  }

  /** Bounds and residues joined by {@code &&}, as the padding and strides of a tensor give them. */
  private static boolean isPlainCondition(UOp chain) {
    List<UOp> terms = Atoms.terms(chain, MAX_CONDITIONS);
    for (int i = 0; i < terms.size() && terms.size() <= MAX_CONDITIONS; i++) {
      if (!(terms.get(i) instanceof Binary b && isPlainBound(b))
          || (isEquation(b) && mayPin(b.left(), terms))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isEquation(UOp node) {
    return Atoms.is(BinaryOp.EQ, node) || Atoms.is(BinaryOp.NE, node);
  }

  /** Whether an equation for {@code x} may leave few values, together with the other conditions. */
  private static boolean mayPin(UOp x, List<UOp> conditions) {
    long period = Divider.divisorOf(BinaryOp.MOD, x);
    if (period == 0) {
      return true;
    }
    Linear dividend = Divider.dividendOf(x);
    Narrowed range = Narrowed.of(dividend.plus(-dividend.constant()), x.dtype());
    int residues = 0;
    for (UOp condition : conditions) {
      Inequality claim = Inequality.of(condition);
      Narrowed bound = claim == null ? null : claim.narrowed();
      range =
          range == null || bound == null
              ? range
              : Objects.requireNonNullElse(range.and(bound), range);
      UOp other = isEquation(condition) ? Atoms.left(condition) : condition;
      residues += Atoms.isDivision(other) && dividend.overlaps(Divider.dividendOf(other)) ? 1 : 0;
    }
    return residues > 1 || (range != null && range.max() - range.min() < period);
  }

  /** A sum or a remainder, compared with a constant. */
  private static boolean isPlainBound(Binary node) {
    UOp x = node.left();
    boolean isOpaque =
        Atoms.isDivision(x) ? Divider.divisorOf(BinaryOp.MOD, x) == 0 : Products.isProduct(x);
    return node.op().isComparison()
        && node.right() instanceof Const
        && x.dtype().isInt()
        && !isOpaque
        && !isTangled(x);
  }

  private static boolean isTangled(UOp node) {
    return Sums.isSum(node) ? isTangled(Linear.of(node)) : isTangledAtom(node);
  }

  private static boolean isTangledAtom(UOp atom) {
    return Atoms.isChoice(atom) || (Atoms.is(BinaryOp.MUL, atom) && operandsShareUnknown(atom));
  }

  /** Whether the form has a choice, or terms that may cancel or join. */
  private static boolean isTangled(Linear form) {
    form.isPlain = form.isPlain || !findTangle(form);
    return !form.isPlain;
  }

  private static boolean findTangle(Linear form) {
    for (int i = 0; i < form.size(); i++) {
      UOp atom = form.atom(i);
      if (Atoms.isDivision(atom)
          ? form.size() > 1 && (meetsDividend(form, i) || hasNeighbour(form, i))
          : isTangledAtom(atom) || (Atoms.is(BinaryOp.MUL, atom) && sharesFactor(form, i))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the form also has all terms of a dividend, or one that would cancel. */
  private static boolean meetsDividend(Linear form, int term) {
    UOp dividend = Atoms.left(form.atom(term));
    if (!Sums.isSum(dividend)) {
      return form.factorOf(dividend) != 0;
    }
    Linear x = Linear.of(dividend);
    long scale = Math.max(1, Divider.divisorOf(BinaryOp.IDIV, form.atom(term)));
    boolean hasAll = true;
    for (int i = 0; i < x.size(); i++) {
      long factor = form.factorOf(x.atom(i));
      hasAll &= factor != 0;
      if (factor * scale == -form.factor(term) * x.factor(i)) {
        return true;
      }
    }
    return hasAll;
  }

  /** The digits of an index differ in their strides, and have one sign. */
  private static boolean hasNeighbour(Linear form, int term) {
    UOp atom = form.atom(term);
    long factor = form.factor(term);
    for (int j = 0; j < term; j++) {
      UOp other = form.atom(j);
      boolean opposed = (form.factor(j) ^ factor) < 0;
      if ((opposed || form.factor(j) == factor) && Atoms.isDivision(other)) {
        boolean alike =
            ((Binary) atom).op() == ((Binary) other).op()
                && Atoms.right(atom).equals(Atoms.right(other));
        if ((opposed || alike) && innermost(atom).overlaps(innermost(other))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Linear innermost(UOp division) {
    UOp x = Atoms.left(division);
    return Atoms.isDivision(x) ? Divider.dividendOf(x) : Linear.of(x);
  }

  /** Whether another term has a factor of this product, or the {@code x} of its {@code x/n*n}. */
  private static boolean sharesFactor(Linear form, int term) {
    List<UOp> own = unknowns(form.atom(term));
    for (UOp factor : form.atom(term).sources()) {
      if (Atoms.is(BinaryOp.IDIV, factor)) {
        collectUnknowns(Atoms.left(factor), 0, own);
      }
    }
    for (int j = 0; j < form.size(); j++) {
      if (j != term && !Collections.disjoint(own, unknowns(form.atom(j)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean operandsShareUnknown(UOp node) {
    return !Collections.disjoint(unknowns(Atoms.left(node)), unknowns(Atoms.right(node)));
  }

  /** The atoms of the node as a polynomial, as far as it has a low degree. */
  private static List<UOp> unknowns(UOp node) {
    List<UOp> found = new ArrayList<>(4);
    collectUnknowns(node, MAX_PRODUCT_DEPTH, found);
    return found;
  }

  private static void collectUnknowns(UOp node, int depth, List<UOp> found) {
    Linear form = Linear.of(node);
    for (int i = 0; i < form.size() && found.size() < MAX_UNKNOWNS; i++) {
      if (depth > 0 && Atoms.is(BinaryOp.MUL, form.atom(i))) {
        collectUnknowns(Atoms.left(form.atom(i)), depth - 1, found);
        collectUnknowns(Atoms.right(form.atom(i)), depth - 1, found);
      } else {
        found.add(form.atom(i));
      }
    }
  }
}
