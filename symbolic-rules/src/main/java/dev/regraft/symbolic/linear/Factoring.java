package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites of a sum that has a product of variables. Each gives null where it has nothing to do.
 */
public final class Factoring {
  private Factoring() {}

  /** One way to see a sum: as {@code split.quotient() * factor + split.rest()}. */
  private interface View {
    @Nullable Linear rewrite(Linear sum, UOp factor, Split split);
  }

  private static @Nullable UOp byEachFactor(UOp sum, View view) {
    Linear form = Linear.of(sum);
    for (int i = 0; i < form.size() && form.size() > 1 && form.isBounded(); i++) {
      if (Products.isProduct(form.atom(i))) {
        for (UOp factor : form.atom(i).sources()) {
          Linear result = view.rewrite(form, factor, Products.split(form, factor, 1));
          if (result != null) {
            return result.toNode(sum.dtype());
          }
        }
      }
    }
    return null;
  }

  /** {@code a*n + b*n} as {@code (a + b)*n}, where that costs less. */
  public static @Nullable UOp factor(UOp sum) {
    return byEachFactor(sum, Factoring::factor);
  }

  private static @Nullable Linear factor(Linear sum, UOp factor, Split split) {
    if (split.rest().size() + 1 >= sum.size()) {
      return null;
    }
    Linear result =
        Products.multiply(split.quotient(), Linear.of(factor), factor.dtype()).plus(split.rest());
    return result.isValid() && cost(result, factor) < cost(sum, factor) ? result : null;
  }

  /** The operations of a sum and of its products, in which {@code shared} comes free. */
  private static int cost(Linear form, UOp shared) {
    int cost = form.cost();
    for (int i = 0; i < form.size(); i++) {
      if (Products.isProduct(form.atom(i))) {
        List<UOp> factors = Products.factors(form.atom(i));
        cost += factors.size() - 1;
        for (UOp factor : factors) {
          cost += factor.equals(shared) ? 0 : Linear.of(factor).cost();
        }
      }
    }
    return cost;
  }

  /** What {@link Recombiner} does, for a divisor that is not constant. */
  public static @Nullable UOp recombine(UOp sum) {
    return byEachFactor(sum, Factoring::recombine);
  }

  private static @Nullable Linear recombine(Linear sum, UOp factor, Split split) {
    Linear multiples = split.quotient();
    for (int i = 0; i < multiples.size(); i++) {
      Binary digit = multiples.atom(i) instanceof Binary b && b.op() == BinaryOp.MOD ? b : null;
      UOp whole = digit != null ? digit.left() : multiples.atom(i);
      if (!(whole instanceof Binary div) || div.op() != BinaryOp.IDIV || !Products.isExact(div)) {
        continue;
      }
      // The term is scale * (x/n) * n, or the same with (x/n % m).
      DType dtype = div.dtype();
      Linear n = Linear.of(div.right());
      Linear ratio = Products.quotient(n, Linear.of(factor), dtype);
      if (ratio == null
          || ratio.size() != 0
          || ratio.isZero()
          || multiples.factor(i) % ratio.constant() != 0) {
        continue;
      }
      long scale = multiples.factor(i) / ratio.constant();
      UOp remainder = div.left().mod(div.right());
      Linear rest = split.rest().plus(-scale, Linear.atom(remainder));
      UOp modulus =
          digit == null
              ? null
              : Products.multiply(n, Linear.of(digit.right()), dtype).toNode(dtype);
      if (digit != null && modulus == null) {
        continue;
      }
      Linear joined =
          rest.plus(
              scale,
              modulus == null ? Linear.of(div.left()) : Linear.atom(div.left().mod(modulus)));
      if (rest.size() < split.rest().size()
          || (digit == null && joined.size() <= split.rest().size())) {
        return joined.plus(Products.multiply(multiples.without(i), Linear.of(factor), dtype));
      }
    }
    return null;
  }
}
