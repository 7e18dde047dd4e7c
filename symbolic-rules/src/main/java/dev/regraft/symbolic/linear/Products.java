package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Forms whose atoms are products of variable factors. */
final class Products {
  private static final int MAX_DEPTH = 6;

  private Products() {}

  /** The product as one scaled atom, or as a sum if an operand is constant. */
  static Linear multiply(Linear a, Linear b, DType dtype) {
    if (!a.isBounded() || !b.isBounded()) {
      return Linear.INVALID;
    }
    if (a.size() == 0 || b.size() == 0) {
      return a.size() == 0 ? b.times(a.constant()) : a.times(b.constant());
    }
    long j = Sums.signedContent(a);
    long k = Sums.signedContent(b);
    UOp left = a.dividedBy(j).toNode(dtype);
    UOp right = b.dividedBy(k).toNode(dtype);
    if (left == null || right == null) {
      return Linear.INVALID;
    }
    UOp product = Order.compare(left, right) <= 0 ? left.mul(right) : right.mul(left);
    return isExact(product) ? Linear.atom(product).times(j).times(k) : Linear.INVALID;
  }

  /** Whether bounds show that the operation at the top of {@code node} cannot wrap. */
  static boolean isExact(UOp node) {
    return node.vmin() != node.dtype().min() || node.vmax() != node.dtype().max();
  }

  static boolean isProduct(UOp atom) {
    return Atoms.is(BinaryOp.MUL, atom) && isExact(atom);
  }

  /** The variable factors of a divisor: the operands of its product, or else all of it. */
  static List<UOp> factors(UOp node) {
    List<UOp> factors = new ArrayList<>();
    collect(node, factors, MAX_DEPTH);
    return factors;
  }

  private static void collect(UOp node, List<UOp> factors, int depth) {
    if (depth > 0 && isProduct(node)) {
      collect(Atoms.left(node), factors, depth - 1);
      collect(Atoms.right(node), factors, depth - 1);
    } else {
      factors.add(node);
    }
  }

  /** {@code atom / divisor} if each factor of the divisor is one of the atom, and else null. */
  static @Nullable Linear cancel(UOp atom, List<UOp> divisor) {
    List<UOp> left = factors(atom);
    for (UOp factor : divisor) {
      if (!left.remove(factor)) {
        return null;
      }
    }
    Linear product = Linear.constant(1);
    for (UOp factor : left) {
      product = multiply(product, Linear.of(factor), atom.dtype());
    }
    return product;
  }

  /**
   * {@code x} as {@code quotient * divisor + rest}, taking whole multiples of {@code step} only.
   */
  static Split split(Linear x, UOp divisor, long step) {
    List<UOp> factors = factors(divisor);
    Linear quotient = Linear.ZERO;
    Linear rest = x;
    for (int i = 0; i < x.size(); i++) {
      Linear cofactor = x.factor(i) % step == 0 ? cancel(x.atom(i), factors) : null;
      if (cofactor != null) {
        quotient = quotient.plus(x.factor(i), cofactor);
        rest = rest.plus(-x.factor(i), Linear.atom(x.atom(i)));
      }
    }
    // A divisor that is a sum may also stand in x spread over several terms.
    Linear spread = Linear.of(divisor);
    if (!spread.isAtom() && spread.size() > 0) {
      long times = rest.factorOf(spread.atom(0)) / spread.factor(0);
      Linear less = rest.plus(-times, spread);
      if (times % step == 0
          && less.size() + spread.size() == rest.size()
          && (less.min() >= 0 || rest.min() < 0)) {
        return new Split(quotient.plus(times), less);
      }
    }
    return new Split(quotient, rest);
  }

  /** {@code x / d} if a variable {@code d} is seen to divide {@code x}, and else null. */
  static @Nullable Linear quotient(Linear x, Linear d, DType dtype) {
    long content = d.isBounded() && d.size() > 0 && x.isBounded() ? Sums.signedContent(d) : 0;
    UOp primitive = content == 0 ? null : d.dividedBy(content).toNode(dtype);
    Split split = primitive == null ? null : split(x, primitive, content);
    return split != null && split.rest().isZero() ? split.quotient().dividedBy(content) : null;
  }
}
