package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a form as its canonical sum, such as {@code (a - b)*12 + c - d*5 + 7}.
 *
 * <p>Terms with the same absolute factor share one multiplication. Added groups come before
 * subtracted ones, and larger factors before smaller. Every part of such a sum is the canonical sum
 * of its own terms, which is why rewriting ends.
 */
final class SumWriter {
  private final DType dtype;
  private final @Nullable Terms old;

  SumWriter(DType dtype, @Nullable Terms old) {
    this.dtype = dtype;
    this.old = old;
  }

  UOp write(Linear form) {
    int[] order = sortedTerms(form);
    long constant = form.constant();
    UOp sum = null;
    for (int sign = 1; sign >= -1; sign -= 2) {
      for (int from = 0, to; from < order.length; from = to) {
        long factor = form.factor(order[from]);
        to = from + 1;
        while (to < order.length && Math.abs(form.factor(order[to])) == Math.abs(factor)) {
          to++;
        }
        if (Long.signum(factor) != sign) {
          continue;
        }
        if (sum == null && sign < 0 && (constant > 0 || (constant < 0 && factor == -1))) {
          sum = UOp.constant(dtype, constant);
          constant = 0;
        }
        sum = append(sum, form, order, from, to);
      }
    }
    if (sum == null) {
      return UOp.constant(dtype, constant);
    }
    return constant == 0
        ? sum
        : binary(constant > 0 ? BinaryOp.ADD : BinaryOp.SUB, sum, Math.abs(constant));
  }

  /** By falling absolute factor, then positive before negative, then in the atoms' order. */
  private static int[] sortedTerms(Linear form) {
    int[] order = new int[form.size()];
    if (order.length > Terms.MAX_NODES) {
      Comparator<Integer> byFactor = (i, j) -> compare(form.factor(i), form.factor(j));
      return IntStream.range(0, order.length).boxed().sorted(byFactor).mapToInt(i -> i).toArray();
    }
    for (int i = 0; i < order.length; i++) {
      int at = i;
      for (; at > 0 && compare(form.factor(order[at - 1]), form.factor(i)) > 0; at--) {
        order[at] = order[at - 1];
      }
      order[at] = i;
    }
    return order;
  }

  private static int compare(long a, long b) {
    int bySize = Long.compare(Math.abs(b), Math.abs(a));
    return bySize != 0 ? bySize : Long.compare(b, a);
  }

  /** Appends the group of terms {@code order[from..to)}. */
  private UOp append(@Nullable UOp sum, Linear form, int[] order, int from, int to) {
    long factor = form.factor(order[from]);
    boolean unit = Math.abs(factor) == 1;
    UOp group = unit ? sum : null;
    if (factor == -1 && sum == null) {
      moveQuotientFirst(form, order, from, to);
    }
    for (int i = from; i < to; i++) {
      UOp atom = form.atom(order[i]);
      boolean added = form.factor(order[i]) == (unit ? 1 : factor);
      group = group != null ? join(added, group, atom) : added ? atom : negate(atom);
    }
    Objects.requireNonNull(group);
    if (unit) {
      return group;
    }
    if (sum != null) {
      return join(factor > 0, sum, binary(BinaryOp.MUL, group, Math.abs(factor)));
    }
    return factor < 0 && dtype.isUnsigned()
        ? binary(BinaryOp.MUL, group, -factor).neg()
        : binary(BinaryOp.MUL, group, factor);
  }

  private static void moveQuotientFirst(Linear form, int[] order, int from, int to) {
    for (int i = from; i < to; i++) {
      int term = order[i];
      if (Divider.divisorOf(BinaryOp.IDIV, form.atom(term)) != 0) {
        System.arraycopy(order, from, order, from + 1, i - from);
        order[from] = term;
        return;
      }
    }
  }

  /** {@link Linear#cost}, and the negation that a sum of nothing but subtractions starts with. */
  static int cost(Linear form) {
    boolean negates = form.size() > 0 && form.constant() == 0;
    for (int i = 0; i < form.size(); i++) {
      negates &= form.factor(i) == -1 && Divider.divisorOf(BinaryOp.IDIV, form.atom(i)) == 0;
    }
    return form.cost() + (negates ? 1 : 0);
  }

  /** A quotient takes the sign into its divisor, which saves an operation. */
  private UOp negate(UOp atom) {
    long d = dtype.isUnsigned() ? 0 : Divider.divisorOf(BinaryOp.IDIV, atom);
    return d == 0 ? atom.neg() : Atoms.left(atom).div(-d);
  }

  private UOp join(boolean added, UOp left, UOp right) {
    BinaryOp op = added ? BinaryOp.ADD : BinaryOp.SUB;
    UOp known = old == null ? null : old.find(op, left, right);
    return known != null ? known : Binary.of(op, left, right);
  }

  private UOp binary(BinaryOp op, UOp left, long right) {
    UOp known = old == null ? null : old.find(op, left, right);
    return known != null ? known : Binary.of(op, left, UOp.constant(dtype, right));
  }
}
