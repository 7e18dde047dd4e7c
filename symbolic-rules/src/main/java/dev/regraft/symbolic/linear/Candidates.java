package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What algebra suggests in place of the root of a window. */
final class Candidates {
  private final Search search;
  private final Window window;
  private final UOp root;

  Candidates(Search search, Window window) {
    this.search = search;
    this.window = window;
    this.root = window.node(window.root());
  }

  void offer() {
    DType dtype = root.dtype();
    if (Atoms.isDivision(root)) {
      division((Binary) root);
    } else if (dtype.isInt()) {
      Linear form = Linear.of(root);
      Regrouping.of(form, dtype).forEach(other -> offer(other.toNode(dtype)));
      differenceOfQuotients(form);
      underOneDivisor(form, (x, d) -> build(BinaryOp.IDIV, x, Linear.constant(d), dtype));
    } else if (root instanceof Binary b && b.left().dtype().isInt()) {
      comparison(b);
    }
    if (Atoms.isExtreme(root)) {
      commonDivisor((Binary) root);
    } else if (Atoms.isConnective(root)) {
      joinEquations((Binary) root);
    }
    commonOperand();
    mergeQuotients();
    distribute();
  }

  private void offer(@Nullable UOp equal) {
    search.offer(equal);
  }

  private static @Nullable UOp build(BinaryOp op, Linear left, Linear right, DType dtype) {
    UOp a = left.toNode(dtype);
    UOp b = right.toNode(dtype);
    return a == null || b == null ? null : a.apply(op, b);
  }

  private void comparison(Binary node) {
    DType dtype = node.left().dtype();
    Linear gap = Linear.of(node.left()).minus(Linear.of(node.right()));
    Regrouping.of(gap, dtype).forEach(other -> offer(build(node.op(), other, Linear.ZERO, dtype)));
    underOneDivisor(gap, (x, d) -> build(node.op(), x, Linear.ZERO, dtype));
    // A positive factor of both sides decides nothing.
    Linear polynomial = Polynomials.expand(gap);
    for (UOp factor : Polynomials.variables(gap)) {
      Linear divisor = Polynomials.expand(Linear.of(factor));
      if (factor.vmin() > 0 && divisor.size() > 0) {
        Split split = Polynomials.divide(polynomial, divisor);
        // The canonical comparison may have the constant 1 for its strictness.
        boolean strict = node.op() == BinaryOp.LT || node.op() == BinaryOp.GE;
        if (split.rest().isZero()) {
          offer(build(node.op(), split.quotient(), Linear.ZERO, dtype));
        } else if (strict && split.rest().plus(1).isZero()) {
          offer(build(node.op(), split.quotient(), Linear.constant(1), dtype));
        }
      }
    }
  }

  private void division(Binary node) {
    DType dtype = node.dtype();
    Linear x = Linear.of(node.left());
    Linear d = Linear.of(node.right());
    Regrouping.of(x, dtype).forEach(other -> offer(build(node.op(), other, d, dtype)));
    if (node.op() == BinaryOp.IDIV) {
      underOneDivisor(x, (y, k) -> build(BinaryOp.IDIV, y, d.times(k), dtype));
    }
    if (d.size() == 0 || !x.isBounded() || !d.isBounded() || !Products.isExact(node)) {
      return;
    }
    Linear dividend = Polynomials.expand(x);
    Linear divisor = Polynomials.expand(d);
    if (divisor.size() <= 0) {
      return;
    }
    long content = Sums.signedContent(divisor);
    Linear unit = divisor.dividedBy(content);
    Split split = Polynomials.divide(dividend, unit);
    boolean mod = node.op() == BinaryOp.MOD;
    if (split.rest().isZero()) {
      UOp inner = build(node.op(), split.quotient(), Linear.constant(content), dtype);
      if (inner != null && content <= dtype.max()) {
        offer(mod ? Products.multiply(Linear.of(inner), unit, dtype).toNode(dtype) : inner);
      }
      return;
    }
    // Whole multiples can leave a dividend that is not negative, before or after.
    split = Polynomials.divide(dividend, divisor);
    if (!split.quotient().isZero() && Prover.neverNegative(x) && Prover.neverNegative(d)) {
      long borrowed = Prover.neverNegative(split.rest()) ? 0 : 1;
      Linear rest = split.rest().plus(borrowed, divisor);
      UOp inner = Prover.neverNegative(rest) ? build(node.op(), rest, d, dtype) : null;
      if (inner != null && Products.isExact(inner)) {
        offer(mod ? inner : Linear.of(inner).plus(split.quotient()).plus(-borrowed).toNode(dtype));
      }
    }
  }

  /** {@code (x + y)/d - x/d} as {@code (x%d + y)/d}. */
  private void differenceOfQuotients(Linear form) {
    for (int i = 0; i < form.size(); i++) {
      for (int j = 0; j < form.size() && Atoms.is(BinaryOp.IDIV, form.atom(i)); j++) {
        UOp d = Atoms.right(form.atom(i));
        if (form.factor(j) == -form.factor(i) && isQuotient(form.atom(j), d)) {
          UOp x = Atoms.left(form.atom(j));
          Linear y = Divider.dividendOf(form.atom(i)).minus(Linear.of(x));
          UOp both = build(BinaryOp.IDIV, y.plus(Linear.of(x.mod(d))), Linear.of(d), x.dtype());
          if (both != null) {
            Linear pair = Linear.atom(form.atom(i)).minus(Linear.atom(form.atom(j)));
            guess(form.plus(form.factor(i), Linear.of(both).minus(pair)).toNode(x.dtype()));
          }
        }
      }
    }
  }

  private static boolean isQuotient(UOp node, UOp divisor) {
    return Atoms.is(BinaryOp.IDIV, node) && Atoms.right(node).equals(divisor);
  }

  private void guess(@Nullable UOp node) {
    if (node != null && search.samples().agreeWith(node)) {
      search.offerGuess(node);
    }
  }

  /** {@code max(x/d + i, y/d + j)} as {@code max(x + i*d, y + j*d)/d}. */
  private void commonDivisor(Binary extreme) {
    Linear a = Linear.of(extreme.left());
    Linear b = Linear.of(extreme.right());
    for (int i = 0; i < a.size(); i++) {
      long d = Divider.divisorOf(BinaryOp.IDIV, a.atom(i));
      UOp both = d == 0 ? null : build(extreme.op(), dividend(a, d), dividend(b, d), root.dtype());
      guess(both == null ? null : both.div(d));
    }
  }

  /** {@code x/d + y} as {@code (x + y*d)/d}, rounded either way, in the place of the form. */
  private void underOneDivisor(Linear form, BiFunction<Linear, Long, @Nullable UOp> inPlace) {
    for (int i = 0; i < form.size() && form.size() > 1; i++) {
      long d = Divider.divisorOf(BinaryOp.IDIV, form.atom(i));
      for (int rounding = -1;
          rounding <= 1 && d != 0 && Math.abs(form.factor(i)) == 1;
          rounding++) {
        guess(inPlace.apply(dividend(form, d).plus(rounding * (d - 1)), d));
      }
    }
  }

  /** The form times {@code d}, with the dividend in place of one quotient by {@code d}. */
  private static Linear dividend(Linear form, long d) {
    for (int i = 0; i < form.size(); i++) {
      if (Math.abs(form.factor(i)) == 1 && Divider.divisorOf(BinaryOp.IDIV, form.atom(i)) == d) {
        return form.without(i).times(d).plus(form.factor(i), Divider.dividendOf(form.atom(i)));
      }
    }
    return form.times(d);
  }

  /** {@code x/d == i && x%d == j} as {@code x == i*d + j}. */
  private void joinEquations(Binary both) {
    BinaryOp op = both.op() == BinaryOp.AND ? BinaryOp.EQ : BinaryOp.NE;
    List<UOp> sides = both.sources();
    if (!sides.stream().allMatch(side -> Atoms.is(op, side) && Atoms.left(side).dtype().isInt())) {
      return;
    }
    DType dtype = Atoms.left(both.left()).dtype();
    for (int k = 0; k < 2 && Atoms.left(both.right()).dtype().equals(dtype); k++) {
      Linear high = Definitions.atMost(Atoms.left(sides.get(k)), Atoms.right(sides.get(k)));
      Linear low = Definitions.atMost(Atoms.left(sides.get(1 - k)), Atoms.right(sides.get(1 - k)));
      for (int i = 0; i < high.size(); i++) {
        long d = Divider.divisorOf(BinaryOp.IDIV, high.atom(i));
        for (int sign = -1; sign <= 1 && d != 0; sign += 2) {
          guess(build(op, low.plus(sign * d, high), Linear.ZERO, dtype));
        }
      }
    }
  }

  /** {@code c ? x*y : x*z} as {@code x*(c ? y : z)}, and the like for extremes and conditions. */
  private void commonOperand() {
    List<UOp> sides = root.sources();
    if (sides.size() < 2
        || !(sides.get(sides.size() - 2) instanceof Binary a)
        || !(sides.get(sides.size() - 1) instanceof Binary b)
        || a.op() != b.op()) {
      return;
    }
    boolean commutes = a.op() == BinaryOp.MUL || Atoms.isExtreme(a);
    for (int i = 0; i < 2; i++) {
      for (int j = 0; j < 2; j++) {
        UOp shared = a.sources().get(i);
        if ((i == j || commutes) && shared.equals(b.sources().get(j))) {
          UOp inner = merge(a, b, i, a.sources().get(1 - i), b.sources().get(1 - j));
          offer(
              inner == null
                  ? null
                  : i == 0 ? shared.apply(a.op(), inner) : inner.apply(a.op(), shared));
        }
      }
    }
  }

  /** What the root makes of the operands x of a and y of b, whose other operands are one. */
  private @Nullable UOp merge(Binary a, Binary b, int shared, UOp x, UOp y) {
    UOp same = a.sources().get(shared);
    if (Atoms.isWhere(root)) {
      return root.sources().get(0).where(x, y);
    } else if (Atoms.isExtreme(root) && Products.isProduct(a) && Products.isProduct(b)) {
      boolean least = Atoms.is(BinaryOp.MIN, root) == (same.vmin() >= 0);
      return same.vmin() < 0 && same.vmax() > 0 ? null : least ? x.min(y) : x.max(y);
    }
    // Bounds by constants stay apart, since other rules read ranges from them.
    boolean isBound = a.op() == BinaryOp.LT || a.op() == BinaryOp.LE;
    if (!isBound
        || !Atoms.isConnective(root)
        || !x.dtype().isInt()
        || Stream.of(x, y, same).anyMatch(Const.class::isInstance)) {
      return null;
    }
    return Atoms.is(BinaryOp.AND, root) == (shared == 0) ? x.min(y) : x.max(y);
  }

  /** The root with {@code x/(m*n)} in place of {@code x/m/n}. */
  private void mergeQuotients() {
    for (int at = 0; at <= window.root(); at++) {
      UOp node = window.node(at);
      if (isPositiveQuotient(node) && isPositiveQuotient(Atoms.left(node))) {
        UOp inner = Atoms.left(node);
        UOp divisor = Atoms.right(inner).mul(Atoms.right(node));
        offer(
            Products.isExact(divisor) ? window.replace(at, Atoms.left(inner).div(divisor)) : null);
      }
    }
  }

  private static boolean isPositiveQuotient(UOp node) {
    return Atoms.is(BinaryOp.IDIV, node) && Atoms.right(node).vmin() > 0;
  }

  /** The root, worked out for each branch of a choice within it. */
  private void distribute() {
    for (int at = 0; at < window.root(); at++) {
      UOp node = window.node(at);
      int[] operands = window.operands(at);
      if (operands.length == 0 || !search.hasRoomFor(window.size() - window.size(at) - 4)) {
        continue;
      }
      if (Atoms.isWhere(node)) {
        UOp then = window.replace(operands[0], UOp.bool(true));
        offer(window.node(operands[0]).where(then, window.replace(operands[0], UOp.bool(false))));
      } else if (Atoms.isExtreme(node) && isOperand(node) && !Sums.isSum(root)) {
        UOp x = window.replace(at, Atoms.left(node));
        UOp y = window.replace(at, Atoms.right(node));
        guess(root.dtype().isBool() ? x.and(y) : x.min(y));
        guess(root.dtype().isBool() ? x.or(y) : x.max(y));
      }
    }
  }

  private boolean isOperand(UOp atom) {
    return root.sources().stream().anyMatch(source -> Linear.of(source).factorOf(atom) != 0);
  }
}
